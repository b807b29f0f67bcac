title:
  en: The creature is stolen, then deals damage
  fr: La créature est volée, puis inflige des blessures
  ja: 奪われたクリーチャーがダメージを与える
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - apply: {id: e1, object: bear, control: Ben}
  - damage: {source: bear, to: Ana, amount: 2, combat: true}
  - resolve: {trigger: cipher, copy: k, cast: true}
expect:
  1:
    links: [{kind: encoded, from: spell, to: bear}]
    controllers: {bear: Ben}
    concludes: {holds: "702.99c"}
  2:
    triggers: [{kind: cipher, source: bear, controller: Ben}]
  3:
    links: [{kind: encoded, from: spell, to: bear}]
    controllers: {k: Ben}
    owners: {spell: Ana}
