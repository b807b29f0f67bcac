title:
  en: No copy is made
  fr: Aucune copie n’est faite
  ja: コピーを作らない
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
  - resolve: {trigger: cipher, copy: none}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  2:
    moves: []
    concludes: {declined: "603.5"}
  3:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
