title:
  en: The host’s controller leaves the game
  fr: Le contrôleur du porteur quitte la partie
  ja: ついている先のコントローラーがゲームを離れる
players: [Ana, Ben, Cleo]
objects:
  ox: {types: [creature], owner: Cleo, controller: Ben}
  aura: {types: [enchantment, aura], abilities: [enchant_creature]}
  sword: {types: [artifact, equipment]}
links:
  - {kind: attached, from: aura, to: ox}
  - {kind: attached, from: sword, to: ox}
events:
  - leave: Ben
expect:
  1:
    zones: {ox: exile, aura: graveyard, sword: battlefield}
    links: []
    concludes: {exiled: "800.4a"}
