title:
  en: The host phases out
  fr: Le porteur passe hors phase
  ja: ついている先がフェイズ・アウトする
players: [Ana, Ben]
objects:
  bear: {types: [creature], token: true}
  aura: {types: [enchantment, aura], abilities: [enchant_creature], owner: Ben}
  sword: {types: [artifact, equipment]}
links:
  - {kind: attached, from: aura, to: bear}
  - {kind: attached, from: sword, to: bear}
events:
  - phase_out: [bear, sword]
  - untap: Ben
  - attach: {object: sword, to: bear}
  - untap: Ana
expect:
  1:
    zones: {bear: battlefield, aura: battlefield}
    moves: []
    concludes: {phased-out: "702.26h"}
  2:
    concludes: {holds: "502.1"}
  3:
    concludes: {refused: "702.26b"}
  4:
    zones: {bear: battlefield, aura: battlefield}
    links: [{kind: attached, from: aura, to: bear}, {kind: attached, from: sword, to: bear}]
    concludes: {phased-in: "702.26g"}
