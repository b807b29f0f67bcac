title:
  en: Cast by flashback, and encoded
  fr: Lancée par flashback, puis cryptée
  ja: フラッシュバックで唱えて暗号化する
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack, exile_instead: true}
  bear: {types: [creature]}
events:
  - resolve: {object: spell, choose: bear}
expect:
  1:
    zones: {spell: exile}
    links: [{kind: encoded, from: spell, to: bear}]
