title:
  en: An Equipment creature with reconfigure
  fr: Une créature-équipement avec la reconfiguration
  ja: 換装を持つ装備品クリーチャー
players: [Ana, Ben]
objects:
  bear: {types: [creature]}
  mage: {types: [creature], abilities: [soulbond]}
  blades: {types: [artifact, creature, equipment], abilities: [reconfigure]}
links:
  - {kind: paired, from: mage, to: blades}
events:
  - attach: {object: blades, to: bear}
  - move: {object: bear, to: hand}
  - damage: {source: blades, to: Ben, combat: true}
expect:
  1:
    links: [{kind: attached, from: blades, to: bear}]
    concludes: {effect: 702.151b, ended: 702.95e}
  3:
    concludes: {damage: "120.1"}
