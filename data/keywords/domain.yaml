# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
domain:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: domain, evidence: rule 207.2c}]
  fr: [{text: domaine, evidence: card Manaforce Mace}]
  ja: [{text: 版図, reading: はんと, evidence: card Manaforce Mace}]
  definition:
    en: Marks effects that depend on how many basic land types your lands have.
    fr: Signale des effets qui dépendent du nombre de types de terrain de base parmi vos terrains.
    ja: 自分の土地が持つ基本土地タイプの数に応じた効果を示す。
  related: [converge]
