# Cards with soulbond, and one that needs a partner who has it.
# Names, costs and types as MTGJSON gives them; `sets` holds the first printing.

Deadeye Navigator:
  fr: Navigateur morne-œil
  ja: 狙い澄ましの航海士
  cost: "{4}{U}{U}"
  types: [Creature]
  subtypes: [Spirit]
  keywords: [Soulbond]
  sets: [AVR]

Flowering Lumberknot:
  fr: Nœudebois florissant
  ja: 花咲くもつれ樹
  cost: "{3}{G}"
  types: [Creature]
  subtypes: [Treefolk]
  keywords: []
  sets: [AVR]

Silverblade Paladin:
  fr: Paladin à la lame d'argent
  ja: 銀刃の聖騎士
  cost: "{1}{W}{W}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [Soulbond]
  sets: [AVR]

Tandem Lookout:
  fr: Vigies en tandem
  ja: 二人組の見張り番
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Human, Scout]
  keywords: [Soulbond]
  sets: [AVR]

Wingcrafter:
  fr: Greffeur d'ailes
  ja: 翼作り
  cost: "{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  keywords: [Soulbond]
  sets: [AVR]

Wolfir Silverheart:
  fr: Cœur d'argent wolfir
  ja: ウルフィーの銀心
  cost: "{3}{G}{G}"
  types: [Creature]
  subtypes: [Wolf, Warrior]
  keywords: [Soulbond]
  sets: [AVR]
