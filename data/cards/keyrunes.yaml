# The Keyrunes: artifacts that can become creatures for a turn.
# Names, costs and types as MTGJSON gives them; `sets` holds the first printing.

Azorius Keyrune:
  fr: Runeclé d'Azorius
  ja: アゾリウスの魔鍵
  cost: "{3}"
  types: [Artifact]
  subtypes: []
  keywords: []
  sets: [RTR]
  identity: WU

Boros Keyrune:
  fr: Runeclé de Boros
  ja: ボロスの魔鍵
  cost: "{3}"
  types: [Artifact]
  subtypes: []
  keywords: []
  sets: [GTC]
  identity: WR

Dimir Keyrune:
  fr: Runeclé de Dimir
  ja: ディミーアの魔鍵
  cost: "{3}"
  types: [Artifact]
  subtypes: []
  keywords: []
  sets: [GTC]
  identity: UB

Golgari Keyrune:
  fr: Runeclé de Golgari
  ja: ゴルガリの魔鍵
  cost: "{3}"
  types: [Artifact]
  subtypes: []
  keywords: []
  sets: [RTR]
  identity: BG

Gruul Keyrune:
  fr: Runeclé de Gruul
  ja: グルールの魔鍵
  cost: "{3}"
  types: [Artifact]
  subtypes: []
  keywords: []
  sets: [GTC]
  identity: RG

Izzet Keyrune:
  fr: Runeclé d'Izzet
  ja: イゼットの魔鍵
  cost: "{3}"
  types: [Artifact]
  subtypes: []
  keywords: []
  sets: [RTR]
  identity: UR

Orzhov Keyrune:
  fr: Runeclé d'Orzhov
  ja: オルゾフの魔鍵
  cost: "{3}"
  types: [Artifact]
  subtypes: []
  keywords: []
  sets: [GTC]
  identity: WB

Rakdos Keyrune:
  fr: Runeclé de Rakdos
  ja: ラクドスの魔鍵
  cost: "{3}"
  types: [Artifact]
  subtypes: []
  keywords: []
  sets: [RTR]
  identity: BR

Selesnya Keyrune:
  fr: Runeclé de Selesnya
  ja: セレズニアの魔鍵
  cost: "{3}"
  types: [Artifact]
  subtypes: []
  keywords: []
  sets: [RTR]
  identity: WG

Simic Keyrune:
  fr: Runeclé de Simic
  ja: シミックの魔鍵
  cost: "{3}"
  types: [Artifact]
  subtypes: []
  keywords: []
  sets: [GTC]
  identity: UG
