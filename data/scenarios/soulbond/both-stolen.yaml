title:
  en: Both are stolen at once
  fr: Les deux sont volées à la fois
  ja: 両方が同時に奪われる
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond]}
  bear: {types: [creature]}
links:
  - {kind: paired, from: mage, to: bear}
events:
  - apply: {id: e1, object: [mage, bear], control: Ben}
  - expire: e1
expect:
  1:
    controllers: {mage: Ben, bear: Ben}
    links: []
    concludes: {ended: "702.95e"}
  2:
    links: []
    triggers: []
