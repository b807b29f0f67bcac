title:
  en: The host stops being a creature
  fr: Le porteur cesse d’être une créature
  ja: ついている先がクリーチャーでなくなる
players: [Ana, Ben]
objects:
  bear: {types: [creature]}
  aura: {types: [enchantment, aura], abilities: [enchant_creature]}
  sword: {types: [artifact, equipment]}
links:
  - {kind: attached, from: aura, to: bear}
  - {kind: attached, from: sword, to: bear}
events:
  - apply: {id: e1, object: bear, remove_type: creature}
  - attach: {object: sword, to: bear}
expect:
  1:
    zones: {aura: graveyard, sword: battlefield}
    links: []
    concludes: {ended: "301.5c"}
  2:
    links: []
    concludes: {refused: "701.3b"}
