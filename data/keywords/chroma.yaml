# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
chroma:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: chroma, evidence: rule 207.2c}]
  fr: [{text: chromatique, evidence: card Light from Within}]
  ja: [{text: 彩色, reading: さいしょく, evidence: card Light from Within}]
  definition:
    en: Marks abilities that count the mana symbols of a given color in mana costs.
    fr: Signale des capacités qui comptent les symboles de mana d'une couleur donnée dans des coûts de mana.
    ja: マナ・コストに含まれる特定の色のマナ・シンボルを数える能力を示す。
  related: [devotion]
