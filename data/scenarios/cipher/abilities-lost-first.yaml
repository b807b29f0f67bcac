title:
  en: Abilities are lost before the encoding
  fr: Les capacités sont perdues avant le cryptage
  ja: 暗号化の前に能力を失っている
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack}
  bear: {types: [creature]}
events:
  - apply: {id: e1, object: bear, lose_abilities: true}
  - resolve: {object: spell, choose: bear}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  2:
    links: [{kind: encoded, from: spell, to: bear}]
    concludes: {granted: "702.99a"}
  3:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
