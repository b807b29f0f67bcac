# Cards that exile a permanent until they leave the battlefield. “Exile until” is our own label.
# Names, costs and types as MTGJSON gives them; `sets` holds the first printing.

# This card's cost and types are XMage's, its set is model-supplied, and no source at hand has its translations.
Banisher Priest:
  cost: "{1}{W}{W}"
  types: [Creature]
  subtypes: [Human, Cleric]
  keywords: [Exile until]
  sets: [M14]

Banishing Light:
  fr: Lumière de bannissement
  ja: 払拭の光
  cost: "{2}{W}"
  types: [Enchantment]
  subtypes: []
  keywords: [Exile until]
  sets: [JOU]

Fairgrounds Warden:
  fr: Garde de la foire
  ja: 博覧会場の警備員
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Dwarf, Soldier]
  keywords: [Exile until]
  sets: [KLD]

Grasp of Fate:
  fr: Emprise du destin
  ja: 命運の掌握
  cost: "{1}{W}{W}"
  types: [Enchantment]
  subtypes: []
  keywords: [Exile until]
  sets: [C15]

Stasis Snare:
  fr: Collet de stase
  ja: 停滞の罠
  cost: "{1}{W}{W}"
  types: [Enchantment]
  subtypes: []
  keywords: [Flash, Exile until]
  sets: [BFZ]
