title:
  en: The only target is gone
  fr: La seule cible a disparu
  ja: 唯一の対象がいなくなる
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack, targets: [ox]}
  bear: {types: [creature]}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: ox, to: hand}
  - resolve: {object: spell, choose: bear}
expect:
  2:
    zones: {spell: graveyard}
    links: []
    concludes: {not-resolved: "608.2b"}
