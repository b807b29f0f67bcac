title:
  en: Haunt from start to finish
  fr: La hantise du début à la fin
  ja: 憑依の一連の流れ
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt]}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: ghost, to: graveyard, target: ox}
  - resolve: {trigger: haunt}
  - move: {object: ox, to: graveyard}
  - resolve: {trigger: haunted_died}
expect:
  1:
    moves: [[ghost, battlefield, graveyard]]
    triggers: [{kind: haunt, source: ghost, controller: Ana}]
    concludes: {triggered: "702.55a"}
  2:
    zones: {ghost: exile}
    links: [{kind: haunts, from: ghost, to: ox}]
    concludes: {link: "702.55b"}
  3:
    zones: {ghost: exile}
    links: []
    triggers: [{kind: haunted_died, source: ghost, controller: Ana}]
    concludes: {triggered: "702.55c", ended: "702.55b"}
  4:
    triggers: []
    links: []
    concludes: {resolved: "702.55c"}
