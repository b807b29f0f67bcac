# Cards with champion.
# Names, costs and types as MTGJSON gives them; `sets` holds the first printing.

Boggart Mob:
  fr: Foule de boggarts
  ja: ボガートの群衆
  cost: "{3}{B}"
  types: [Creature]
  subtypes: [Goblin, Warrior]
  keywords: [Champion]
  sets: [LRW]

Changeling Hero:
  fr: Héros changelin
  ja: 変わり身の勇士
  cost: "{4}{W}"
  types: [Creature]
  subtypes: [Shapeshifter]
  keywords: [Champion, Changeling, Lifelink]
  sets: [LRW]

Changeling Titan:
  fr: Titan changelin
  ja: 変わり身のタイタン
  cost: "{4}{G}"
  types: [Creature]
  subtypes: [Shapeshifter]
  keywords: [Champion, Changeling]
  sets: [LRW]

Mistbind Clique:
  fr: Clique brumelien
  ja: 霧縛りの徒党
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Faerie, Wizard]
  keywords: [Champion, Flash, Flying]
  sets: [LRW]

Wanderwine Prophets:
  fr: Prophètes de Vinerrance
  ja: ワンダーワインの預言者
  cost: "{4}{U}{U}"
  types: [Creature]
  subtypes: [Merfolk, Wizard]
  keywords: [Champion]
  sets: [LRW]
