title:
  en: The host dies while they are phased out
  fr: Le porteur meurt pendant qu’ils sont hors phase
  ja: フェイズ・アウト中についていた先が死亡する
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
  - move: {object: bear, to: graveyard}
  - untap: Ana
expect:
  2:
    zones: {aura: battlefield, sword: battlefield}
  3:
    zones: {aura: graveyard, sword: battlefield}
    links: []
    concludes: {destroyed: "704.5m"}
notes: The links end as soon as the host dies. Only the Aura's trip to the graveyard waits for it to phase in (702.26i).
