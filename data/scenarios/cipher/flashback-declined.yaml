title:
  en: Cast by flashback, and not encoded
  fr: Lancée par flashback, sans être cryptée
  ja: フラッシュバックで唱えて暗号化しない
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack, exile_instead: true}
  bear: {types: [creature]}
events:
  - resolve: {object: spell, choose: none}
expect:
  1:
    zones: {spell: exile}
    links: []
    concludes: {replaced: "702.34a"}
