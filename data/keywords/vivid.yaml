# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
vivid:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: vivid, evidence: rule 207.2c}]
  fr: [{text: éclatant, evidence: model}]
  ja: [{text: 色彩, reading: しきさい, evidence: model}]
  definition:
    en: Marks effects that depend on how many colors your permanents have between them.
    fr: Signale des effets qui dépendent du nombre de couleurs parmi vos permanents.
    ja: 自分のパーマネントが持つ色の数に応じた効果を示す。
  related: [converge, domain]
