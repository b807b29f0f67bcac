title:
  en: A Fortification goes on a land
  fr: Une fortification se met sur un terrain
  ja: 城砦は土地につく
players: [Ana, Ben]
objects:
  bear: {types: [creature]}
  field: {types: [land]}
  fort: {types: [artifact], abilities: [fortify]}
events:
  - attach: {object: fort, to: bear}
  - attach: {object: fort, to: field}
expect:
  1:
    links: []
    concludes: {refused: 701.3b}
  2:
    links: [{kind: attached, from: fort, to: field}]
