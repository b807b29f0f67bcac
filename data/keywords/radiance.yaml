# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
radiance:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: radiance, evidence: rule 207.2c}]
  fr: [{text: irradiance, evidence: card Incite Hysteria}]
  ja: [{text: 光輝, reading: こうき, evidence: card Incite Hysteria}]
  definition:
    en: Marks effects that spread from the target to others having a color in common with it.
    fr: Signale des effets qui s'étendent de la cible aux autres ayant une couleur en commun avec elle.
    ja: 対象から、それと共通の色を持つ他のものへ広がる効果を示す。
  related: [chroma]
