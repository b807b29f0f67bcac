# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
fathomless-descent:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: fathomless descent, evidence: rule 207.2c}]
  fr: [{text: descente insondable, evidence: card Song of Stupefaction}]
  ja: [{text: 底なしの落魄, reading: そこなしのらくはく, evidence: card Song of Stupefaction}]
  definition:
    en: Marks effects that grow with each permanent card in your graveyard.
    fr: Signale des effets qui croissent avec chaque carte de permanent dans votre cimetière.
    ja: 自分の墓地のパーマネント・カードが多いほど大きくなる効果を示す。
  related: [descend, undergrowth]
