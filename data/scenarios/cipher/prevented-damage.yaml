title:
  en: Prevented damage
  fr: Blessures prévenues
  ja: 軽減されたダメージ
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - damage: {source: bear, to: Ben, amount: 2, combat: true, prevented: 2}
  - damage: {source: bear, to: Ben, amount: 0, combat: true}
  - damage: {source: bear, to: Ben, amount: 2, combat: true, prevented: 1}
expect:
  1:
    triggers: []
    concludes: {no-damage: "615.6"}
  2:
    triggers: []
    concludes: {no-damage: "120.8"}
  3:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
