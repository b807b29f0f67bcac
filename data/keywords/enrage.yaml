# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
enrage:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: enrage, evidence: rule 207.2c}]
  fr: [{text: rage, evidence: card Ripjaw Raptor}]
  ja: [{text: 激昂, reading: げきこう, evidence: card Ripjaw Raptor}]
  definition:
    en: Marks abilities that trigger when damage is dealt to their creature.
    fr: Signale des capacités qui se déclenchent quand des blessures sont infligées à leur créature.
    ja: そのクリーチャーにダメージが与えられたときに誘発する能力を示す。
  related: [fight]
