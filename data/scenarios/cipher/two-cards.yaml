title:
  en: Two cards on one creature
  fr: Deux cartes sur une créature
  ja: 一体に二枚のカード
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
  spell2: {types: [sorcery], abilities: [cipher], zone: exile}
links:
  - {kind: encoded, from: spell, to: bear}
  - {kind: encoded, from: spell2, to: bear}
events:
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
  - resolve: {trigger: cipher, source: spell, copy: k1, cast: true}
  - resolve: {trigger: cipher, copy: k2, cast: true}
  - move: {object: spell2, to: graveyard}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  1:
    triggers: [{kind: cipher, source: bear, controller: Ana}, {kind: cipher, source: bear, controller: Ana}]
  2:
    zones: {k1: stack}
  3:
    zones: {k2: stack}
  4:
    links: [{kind: encoded, from: spell, to: bear}]
    concludes: {ended: "702.99c"}
  5:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
