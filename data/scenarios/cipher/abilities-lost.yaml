title:
  en: The creature loses its abilities for a while
  fr: La créature perd un temps ses capacités
  ja: クリーチャーが一時的に能力を失う
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - apply: {id: e1, object: bear, lose_abilities: true}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
  - expire: e1
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  1:
    links: [{kind: encoded, from: spell, to: bear}]
    concludes: {ability: "613.7"}
  2:
    triggers: []
  4:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
