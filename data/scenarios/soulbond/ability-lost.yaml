title:
  en: Losing soulbond keeps the pair
  fr: Perdre la capacité ne défait pas la paire
  ja: 結魂を失っても組は続く
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond]}
  bear: {types: [creature]}
links:
  - {kind: paired, from: mage, to: bear}
events:
  - apply: {id: e1, object: mage, lose_abilities: true}
expect:
  1:
    links: [{kind: paired, from: mage, to: bear}]
    concludes: {holds: "702.95e"}
