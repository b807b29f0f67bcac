title:
  en: The creature is stolen while its trigger waits
  fr: La créature est volée pendant que sa capacité attend
  ja: 能力の解決前にクリーチャーが奪われる
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
  - apply: {id: e1, object: bear, control: Ben}
  - resolve: {trigger: cipher, copy: k, cast: true}
expect:
  1:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
    concludes: {triggered: "603.3a"}
  2:
    links: [{kind: encoded, from: spell, to: bear}]
  3:
    links: [{kind: encoded, from: spell, to: bear}]
    controllers: {k: Ana, bear: Ben}
