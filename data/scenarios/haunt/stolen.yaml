title:
  en: A stolen creature with haunt
  fr: Une créature volée qui a la hantise
  ja: 奪われた憑依クリーチャー
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt], controller: Ben}
  bear: {types: [creature]}
events:
  - move: {object: ghost, to: graveyard, target: bear}
  - resolve: {trigger: haunt}
  - move: {object: bear, to: graveyard}
expect:
  1:
    triggers: [{kind: haunt, source: ghost, controller: Ben}]
  2:
    links: [{kind: haunts, from: ghost, to: bear}]
  3:
    triggers: [{kind: haunted_died, source: ghost, controller: Ana}]
    concludes: {triggered: "108.4a"}
