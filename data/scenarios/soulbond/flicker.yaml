title:
  en: Flicker, and pair again
  fr: Exil, retour et nouvelle association
  ja: 追放から戻って再び組になる
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond]}
  bear: {types: [creature]}
links:
  - {kind: paired, from: mage, to: bear}
events:
  - move: {object: bear, to: exile}
  - move: {object: bear, to: battlefield}
  - resolve: {trigger: soulbond, choose: bear}
expect:
  1:
    links: []
    concludes: {ended: "702.95e"}
  2:
    links: []
    triggers: [{kind: soulbond, source: mage, controller: Ana}]
  3:
    links: [{kind: paired, from: mage, to: bear}]
