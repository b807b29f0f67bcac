title:
  en: The haunted creature is flickered
  fr: La créature hantée est exilée puis revient
  ja: 憑依されたクリーチャーが追放されて戻る
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt], zone: exile}
  ox: {types: [creature], owner: Ben}
links:
  - {kind: haunts, from: ghost, to: ox}
events:
  - move: {object: ox, to: exile}
  - move: {object: ox, to: battlefield}
  - move: {object: ox, to: graveyard}
expect:
  1:
    links: []
    triggers: []
    concludes: {ended: "400.7", not-triggered: "700.4"}
  2:
    links: []
  3:
    triggers: []
    concludes: {not-triggered: "702.55b"}
