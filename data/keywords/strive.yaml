# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
strive:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: strive, evidence: rule 207.2c}]
  fr: [{text: obstination, evidence: card Twinflame}]
  ja: [{text: 奮励, reading: ふんれい, evidence: card Twinflame}]
  definition:
    en: Marks spells that take as many targets as you like, with a surcharge for each after the first.
    fr: Signale des sorts qui prennent autant de cibles que vous voulez, avec un supplément pour chacune après la première.
    ja: 対象を好きなだけ取れるが、最初を除く各々に追加の支払いが要る呪文を示す。
  related: [multikicker]
