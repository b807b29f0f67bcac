title:
  en: The copy is made but not cast
  fr: La copie est faite mais pas lancée
  ja: コピーを作るが唱えない
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
  - resolve: {trigger: cipher, copy: k, cast: false}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  2:
    zones: {k: gone}
    moves: []
    concludes: {gone: "704.5e"}
  3:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
