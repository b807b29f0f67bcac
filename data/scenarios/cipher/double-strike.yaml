title:
  en: Double strike triggers twice
  fr: La double initiative déclenche deux fois
  ja: 二段攻撃で二回誘発する
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
  - resolve: {trigger: cipher, copy: k1, cast: true}
  - resolve: {object: k1}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  1:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
  2:
    zones: {k1: stack}
  3:
    zones: {k1: gone}
  4:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
    links: [{kind: encoded, from: spell, to: bear}]
