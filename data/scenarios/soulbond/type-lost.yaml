title:
  en: One stops being a creature
  fr: L’une cesse d’être une créature
  ja: 片方がクリーチャーでなくなる
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond]}
  bear: {types: [creature]}
links:
  - {kind: paired, from: mage, to: bear}
events:
  - apply: {id: e1, object: bear, remove_type: creature}
  - expire: e1
expect:
  1:
    links: []
    concludes: {ended: "702.95e"}
  2:
    links: []
    triggers: []
