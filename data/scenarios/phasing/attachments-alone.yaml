title:
  en: The attachments phase out alone
  fr: Les attachements passent seuls hors phase
  ja: ついているものだけがフェイズ・アウトする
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
  - untap: Ana
expect:
  1:
    zones: {aura: battlefield}
  2:
    zones: {aura: battlefield}
    links: [{kind: attached, from: aura, to: bear}, {kind: attached, from: sword, to: bear}]
    concludes: {allowed: "702.26i"}
