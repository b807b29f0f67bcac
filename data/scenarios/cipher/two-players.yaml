title:
  en: Two players are damaged at once
  fr: Deux joueurs sont blessés à la fois
  ja: 二人のプレイヤーに同時にダメージを与える
players: [Ana, Ben, Cleo]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - damage: [{source: bear, to: Ben, combat: true}, {source: bear, to: Cleo, combat: true}]
expect:
  1:
    triggers: [{kind: cipher, source: bear, controller: Ana}, {kind: cipher, source: bear, controller: Ana}]
