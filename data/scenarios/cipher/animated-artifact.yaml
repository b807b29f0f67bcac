title:
  en: An artifact that is a creature now and then
  fr: Un artefact qui est parfois une créature
  ja: 一時的にクリーチャーになるアーティファクト
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack}
  key: {types: [artifact]}
events:
  - apply: {id: e1, object: key, add_type: creature}
  - resolve: {object: spell, choose: key}
  - expire: e1
  - apply: {id: e2, object: key, add_type: creature}
  - damage: {source: key, to: Ben, amount: 2, combat: true}
expect:
  2:
    links: [{kind: encoded, from: spell, to: key}]
  3:
    links: [{kind: encoded, from: spell, to: key}]
    concludes: {holds: "702.99c"}
  5:
    triggers: [{kind: cipher, source: key, controller: Ana}]
