# Cards that exile a card and refer to it later. The two “Linked exile” patterns are our own labels.
# Names, costs and types as MTGJSON gives them; `sets` holds the first printing.

Chrome Mox:
  fr: Mox de chrome
  ja: 金属モックス
  cost: "{0}"
  types: [Artifact]
  subtypes: []
  keywords: [Imprint, Linked exile]
  sets: [MRD]

Duplicant:
  fr: Répliquant
  ja: 映し身人形
  cost: "{6}"
  types: [Artifact, Creature]
  subtypes: [Shapeshifter]
  keywords: [Imprint, Linked exile]
  sets: [MRD]

Isochron Scepter:
  fr: Sceptre isochronique
  ja: 等時の王笏
  cost: "{2}"
  types: [Artifact]
  subtypes: []
  keywords: [Imprint, Linked exile]
  sets: [MRD]

Mirror Golem:
  fr: Golem miroir
  ja: 鏡のゴーレム
  cost: "{6}"
  types: [Artifact, Creature]
  subtypes: [Golem]
  keywords: [Imprint, Linked exile]
  sets: [MRD]

Faceless Butcher:
  fr: Boucher sans visage
  ja: 顔なしの解体者
  cost: "{2}{B}{B}"
  types: [Creature]
  subtypes: [Nightmare, Horror]
  keywords: [Linked exile with return]
  sets: [TOR]

Fiend Hunter:
  fr: Chasseur de fielleux
  ja: 悪鬼の狩人
  cost: "{1}{W}{W}"
  types: [Creature]
  subtypes: [Human, Cleric]
  keywords: [Linked exile with return]
  sets: [ISD]

Journey to Nowhere:
  fr: Voyage vers le néant
  ja: 未達への旅
  cost: "{1}{W}"
  types: [Enchantment]
  subtypes: []
  keywords: [Linked exile with return]
  sets: [ZEN]

Oblivion Ring:
  fr: Cercle de l'oubli
  ja: 忘却の輪
  cost: "{2}{W}"
  types: [Enchantment]
  subtypes: []
  keywords: [Linked exile with return]
  sets: [LRW]
