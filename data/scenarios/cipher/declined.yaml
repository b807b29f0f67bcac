title:
  en: Choosing not to encode
  fr: Choisir de ne pas crypter
  ja: 暗号化しないことを選ぶ
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack}
  bear: {types: [creature]}
  ox: {types: [creature], owner: Ben}
events:
  - resolve: {object: spell, choose: none}
expect:
  1:
    zones: {spell: graveyard}
    links: []
    concludes: {resolved: "608.2n"}
