title:
  en: An Equipment that stops being an artifact comes off
  fr: Un équipement qui cesse d’être un artefact se détache
  ja: アーティファクトでなくなった装備品ははずれる
players: [Ana, Ben]
objects:
  bear: {types: [creature]}
  sword: {types: [artifact, equipment]}
links:
  - {kind: attached, from: sword, to: bear}
events:
  - apply: {id: e1, object: sword, add_type: land, remove_type: artifact}
  - expire: e1
  - attach: {object: sword, to: bear}
expect:
  1:
    links: []
    concludes: {ended: "704.5p"}
  2:
    links: []
  3:
    links: [{kind: attached, from: sword, to: bear}]
