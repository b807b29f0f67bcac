title:
  en: A permanent that exiles another finds none
  fr: Un permanent qui en exile un autre n’en trouve aucun
  ja: 他のものを追放するパーマネントに対象がない
players: [Ana, Ben]
objects:
  field: {types: [land], owner: Ben}
  ring: {card: Oblivion Ring, zone: hand}
events:
  - move: {object: ring, to: battlefield}
expect:
  1:
    triggers: []
    concludes: {not-triggered: 603.3d}
