title:
  en: One creature with four links is stolen, then dies
  fr: Une créature à quatre liens est volée, puis meurt
  ja: 四つの関係を持つクリーチャーが奪われて死亡する
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
  mage: {types: [creature], abilities: [soulbond]}
  sword: {types: [artifact, equipment]}
  ghost: {types: [creature], abilities: [haunt], zone: exile}
links:
  - {kind: encoded, from: spell, to: bear}
  - {kind: paired, from: mage, to: bear}
  - {kind: haunts, from: ghost, to: bear}
  - {kind: attached, from: sword, to: bear}
events:
  - apply: {id: e1, object: bear, control: Ben}
  - damage: {source: bear, to: Ana, amount: 2, combat: true}
  - move: {object: bear, to: graveyard}
expect:
  1:
    links: [{kind: encoded, from: spell, to: bear}, {kind: haunts, from: ghost, to: bear}, {kind: attached, from: sword, to: bear}]
    concludes: {ended: "702.95e"}
  2:
    triggers: [{kind: cipher, source: bear, controller: Ben}]
  3:
    zones: {sword: battlefield, spell: exile}
    links: []
    triggers: [{kind: haunted_died, source: ghost, controller: Ana}]
