# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
addendum:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: addendum, evidence: rule 207.2c}]
  fr: [{text: addenda, evidence: card Arrester's Admonition}]
  ja: [{text: 附則, reading: ふそく, evidence: card Arrester's Admonition}]
  definition:
    en: Marks a bonus for casting the spell in your own main phase.
    fr: Signale un bonus si vous lancez le sort pendant votre propre phase principale.
    ja: 自分のメイン・フェイズに呪文を唱えた場合のボーナスを示す。
  related: [flash]
