title:
  en: The host’s owner leaves the game
  fr: Le propriétaire du porteur quitte la partie
  ja: ついている先のオーナーがゲームを離れる
players: [Ana, Ben, Cleo]
objects:
  ox: {types: [creature], owner: Ben}
  aura: {types: [enchantment, aura], abilities: [enchant_creature]}
  sword: {types: [artifact, equipment]}
links:
  - {kind: attached, from: aura, to: ox}
  - {kind: attached, from: sword, to: ox}
events:
  - leave: Ben
expect:
  1:
    zones: {ox: gone, aura: graveyard, sword: battlefield}
    links: []
    concludes: {gone: "800.4a"}
