title:
  en: Two triggers make one pair
  fr: Deux capacités pour une seule paire
  ja: 二つ誘発しても組は一つ
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond], zone: hand}
  monk: {types: [creature], abilities: [soulbond]}
events:
  - move: {object: mage, to: battlefield}
  - resolve: {trigger: soulbond, choose: monk}
  - resolve: {trigger: soulbond, choose: mage}
expect:
  1:
    triggers: [{kind: soulbond, source: monk, controller: Ana}, {kind: soulbond, source: mage, controller: Ana}]
  2:
    links: [{kind: paired, from: mage, to: monk}]
  3:
    links: [{kind: paired, from: mage, to: monk}]
    concludes: {not-resolved: "702.95d"}
