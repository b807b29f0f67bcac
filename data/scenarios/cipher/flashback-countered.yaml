title:
  en: Cast by flashback, and countered
  fr: Lancée par flashback, puis contrecarrée
  ja: フラッシュバックで唱えて打ち消される
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack, exile_instead: true}
  bear: {types: [creature]}
events:
  - move: {object: spell, to: graveyard, cause: counter}
expect:
  1:
    zones: {spell: exile}
    links: []
    concludes: {replaced: "702.34a"}
