title:
  en: The target leaves in response
  fr: La cible part en réponse
  ja: 対応して対象が戦場を離れる
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt]}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: ghost, to: graveyard, target: ox}
  - move: {object: ox, to: hand}
  - resolve: {trigger: haunt}
expect:
  3:
    zones: {ghost: graveyard}
    links: []
    concludes: {not-resolved: "608.2b"}
