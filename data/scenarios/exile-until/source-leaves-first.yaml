title:
  en: The source leaves before the exile
  fr: La source part avant l’exil
  ja: 追放の前に発生源が離れる
players: [Ana, Ben]
objects:
  priest: {types: [creature], abilities: [exile_until], zone: hand}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: priest, to: battlefield, target: ox}
  - move: {object: priest, to: graveyard}
  - resolve: {trigger: enter}
expect:
  3:
    zones: {ox: battlefield}
    moves: []
    links: []
    concludes: {not-resolved: "610.3b"}
