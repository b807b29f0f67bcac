# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
delirium:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: delirium, evidence: rule 207.2c}]
  fr: [{text: délire, evidence: card Grim Flayer}]
  ja: [{text: 昂揚, reading: こうよう, evidence: card Grim Flayer}]
  definition:
    en: Marks a bonus that applies when your graveyard holds at least four card types.
    fr: Signale un bonus qui s'applique quand votre cimetière contient au moins quatre types de carte.
    ja: 自分の墓地にカード・タイプが４種類以上ある場合のボーナスを示す。
  related: [threshold, descend]
