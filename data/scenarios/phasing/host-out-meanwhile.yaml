title:
  en: The host phases out after them
  fr: Le porteur passe hors phase après eux
  ja: ついていた先が後からフェイズ・アウトする
players: [Ana, Ben]
objects:
  bear: {types: [creature], owner: Ben}
  aura: {types: [enchantment, aura], abilities: [enchant_creature]}
  sword: {types: [artifact, equipment]}
links:
  - {kind: attached, from: aura, to: bear}
  - {kind: attached, from: sword, to: bear}
events:
  - phase_out: [aura, sword]
  - phase_out: bear
  - untap: Ana
expect:
  2:
    zones: {aura: battlefield}
  3:
    zones: {aura: graveyard, sword: battlefield}
    links: []
    concludes: {ended: "702.26b"}
