title:
  en: The haunting card leaves exile
  fr: La carte qui hante quitte l’exil
  ja: 憑依しているカードが追放領域を離れる
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt], zone: exile}
  ox: {types: [creature], owner: Ben}
links:
  - {kind: haunts, from: ghost, to: ox}
events:
  - move: {object: ghost, to: graveyard}
  - move: {object: ox, to: graveyard}
expect:
  1:
    links: []
    triggers: []
    concludes: {ended: "702.55b"}
  2:
    triggers: []
    concludes: {not-triggered: "702.55b"}
