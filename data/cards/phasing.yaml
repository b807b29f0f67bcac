# Cards that make a permanent phase out. None has the keyword itself.
# Names, costs and types as MTGJSON gives them; `sets` holds the first printing.

Blink Dog:
  fr: Chien esquiveur
  ja: ブリンク・ドッグ
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Dog]
  keywords: [Double strike]
  sets: [AFR]

Divine Smite:
  fr: Frappe divine
  ja: 神聖なる一撃
  cost: "{1}{W}"
  types: [Instant]
  subtypes: []
  keywords: []
  sets: [AFR]

March of Swirling Mist:
  fr: Marche de la brume tourbillonnante
  ja: 渦巻く霧の行進
  cost: "{X}{U}"
  types: [Instant]
  subtypes: []
  keywords: []
  sets: [NEO]

Slip Out the Back:
  fr: Sortir par derrière
  ja: とんずら
  cost: "{U}"
  types: [Instant]
  subtypes: []
  keywords: []
  sets: [SNC]
