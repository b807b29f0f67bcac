# Auras and Equipment.
# Names, costs and types as MTGJSON gives them; `sets` holds the first printing.

Arrest:
  fr: Arrestation
  ja: 拘引
  cost: "{2}{W}"
  types: [Enchantment]
  subtypes: [Aura]
  keywords: [Enchant]
  sets: [MMQ]

Dead Weight:
  fr: Poids mort
  ja: 死の重み
  cost: "{B}"
  types: [Enchantment]
  subtypes: [Aura]
  keywords: [Enchant]
  sets: [ISD]

Holy Strength:
  fr: Force sacrée
  ja: 聖なる力
  cost: "{W}"
  types: [Enchantment]
  subtypes: [Aura]
  keywords: [Enchant]
  sets: [LEA]

Pacifism:
  fr: Pacifisme
  ja: 平和な心
  cost: "{1}{W}"
  types: [Enchantment]
  subtypes: [Aura]
  keywords: [Enchant]
  sets: [MIR]

Bonesplitter:
  fr: Scinde-os
  ja: 骨断ちの矛槍
  cost: "{1}"
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip]
  sets: [MRD]

Short Sword:
  fr: Épée courte
  ja: 小剣
  cost: "{1}"
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip]
  sets: [DOM]

Trusty Machete:
  fr: Machette fidèle
  ja: 信頼おける山刀
  cost: "{1}"
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip]
  sets: [ZEN]

Vulshok Morningstar:
  fr: Morgenstern vulshok
  ja: ヴァルショクの鉄球
  cost: "{2}"
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip]
  sets: [DST]
