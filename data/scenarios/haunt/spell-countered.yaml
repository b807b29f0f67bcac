title:
  en: A countered spell does not haunt
  fr: Un sort contrecarré ne hante pas
  ja: 打ち消された呪文は憑依しない
players: [Ana, Ben]
objects:
  cry: {types: [sorcery], abilities: [haunt], zone: stack}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: cry, to: graveyard, cause: counter}
expect:
  1:
    zones: {cry: graveyard}
    triggers: []
    concludes: {not-triggered: "702.55a"}
