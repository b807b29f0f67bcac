# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
battalion:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: battalion, evidence: rule 207.2c}]
  fr: [{text: bataillon, evidence: card Boros Elite}]
  ja: [{text: 大隊, reading: だいたい, evidence: card Boros Elite}]
  definition:
    en: Marks abilities that trigger when their creature attacks alongside two or more others.
    fr: Signale des capacités qui se déclenchent quand leur créature attaque avec au moins deux autres.
    ja: そのクリーチャーが他の２体以上とともに攻撃したときに誘発する能力を示す。
  related: [pack-tactics, raid]
