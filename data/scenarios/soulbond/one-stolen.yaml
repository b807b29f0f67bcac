title:
  en: One of the pair is stolen
  fr: L’une des deux est volée
  ja: 片方が奪われる
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond]}
  bear: {types: [creature]}
links:
  - {kind: paired, from: mage, to: bear}
events:
  - apply: {id: e1, object: bear, control: Ben}
  - expire: e1
expect:
  1:
    links: []
    concludes: {ended: "702.95e"}
  2:
    links: []
    triggers: []
    concludes: {not-triggered: "702.95a"}
