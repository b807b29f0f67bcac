title:
  en: An Aura comes back from exile, on a creature with shroud
  fr: Une aura revient de l’exil, sur une créature avec le linceul
  ja: オーラが追放領域から戻り、被覆を持つクリーチャーにつく
players: [Ana, Ben]
objects:
  aura: {types: [enchantment, aura], abilities: [enchant_creature], zone: exile}
  ring: {types: [enchantment], abilities: [linked_exile], owner: Ben}
  ox: {types: [creature], abilities: [shroud], owner: Ben}
links:
  - {kind: exiled_with, from: aura, to: ring}
events:
  - move: {object: ring, to: graveyard}
  - resolve: {trigger: return, choose: ox}
expect:
  2:
    zones: {aura: battlefield}
    controllers: {aura: Ana}
    links: [{kind: attached, from: aura, to: ox}]
