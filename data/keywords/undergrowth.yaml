# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
undergrowth:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: undergrowth, evidence: rule 207.2c}]
  fr: [{text: maquis, evidence: card Molderhulk}]
  ja: [{text: 宿根, reading: しゅっこん, evidence: card Molderhulk}]
  definition:
    en: Marks effects that depend on how many creature cards your graveyard holds.
    fr: Signale des effets qui dépendent du nombre de cartes de créature dans votre cimetière.
    ja: 自分の墓地のクリーチャー・カードの枚数に応じた効果を示す。
  related: [fathomless-descent]
