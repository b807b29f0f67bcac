title:
  en: A countered spell is not encoded
  fr: Un sort contrecarré n’est pas crypté
  ja: 打ち消された呪文は暗号化されない
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack}
  bear: {types: [creature]}
events:
  - move: {object: spell, to: graveyard, cause: counter}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  1:
    zones: {spell: graveyard}
    links: []
    concludes: {countered: "701.6a"}
  2:
    triggers: []
