# Cards with haunt.
# Names, costs and types as MTGJSON gives them; `sets` holds the first printing.

Absolver Thrull:
  fr: Srâne absoluteur
  ja: 赦免のスラル
  cost: "{3}{W}"
  types: [Creature]
  subtypes: [Thrull, Cleric]
  keywords: [Haunt]
  sets: [GPT]

Blind Hunter:
  fr: Chasseur aveugle
  ja: 盲目の狩人
  cost: "{2}{W}{B}"
  types: [Creature]
  subtypes: [Bat]
  keywords: [Flying, Haunt]
  sets: [GPT]

Cry of Contrition:
  fr: Cri de contrition
  ja: 悔恨の泣き声
  cost: "{B}"
  types: [Sorcery]
  subtypes: []
  keywords: [Haunt]
  sets: [GPT]

Orzhov Euthanist:
  fr: Euthanasiste orzhov
  ja: オルゾフの安死術士
  cost: "{2}{B}"
  types: [Creature]
  subtypes: [Human, Assassin]
  keywords: [Haunt]
  sets: [GPT]

Orzhov Pontiff:
  fr: Pontife d'Orzhov
  ja: オルゾフの司教
  cost: "{1}{W}{B}"
  types: [Creature]
  subtypes: [Human, Cleric]
  keywords: [Haunt]
  sets: [GPT]

Seize the Soul:
  fr: Appropriation de l'âme
  ja: 魂の捕縛
  cost: "{2}{B}{B}"
  types: [Instant]
  subtypes: []
  keywords: [Haunt]
  sets: [GPT]
