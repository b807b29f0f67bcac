title:
  en: Encoding on a creature with shroud
  fr: Crypter sur une créature avec le linceul
  ja: 被覆を持つクリーチャーに暗号化する
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack}
  bear: {types: [creature], abilities: [shroud]}
events:
  - resolve: {object: spell, choose: bear}
expect:
  1:
    links: [{kind: encoded, from: spell, to: bear}]
    concludes: {allowed: "115.10a"}
