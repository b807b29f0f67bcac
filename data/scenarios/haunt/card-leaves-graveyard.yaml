title:
  en: The card leaves the graveyard in response
  fr: La carte quitte le cimetière en réponse
  ja: 対応してカードが墓地を離れる
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt]}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: ghost, to: graveyard, target: ox}
  - move: {object: ghost, to: exile}
  - resolve: {trigger: haunt}
expect:
  3:
    zones: {ghost: exile}
    links: []
    moves: []
    concludes: {not-resolved: "603.6c"}
