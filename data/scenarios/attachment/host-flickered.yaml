title:
  en: The host is flickered
  fr: Le porteur est exilé puis revient
  ja: ついている先が追放されて戻る
players: [Ana, Ben]
objects:
  bear: {types: [creature]}
  aura: {types: [enchantment, aura], abilities: [enchant_creature]}
  sword: {types: [artifact, equipment]}
links:
  - {kind: attached, from: aura, to: bear}
  - {kind: attached, from: sword, to: bear}
events:
  - move: {object: bear, to: exile}
  - move: {object: bear, to: battlefield}
expect:
  1:
    zones: {aura: graveyard, sword: battlefield}
    links: []
    concludes: {ended: "704.5n", destroyed: "704.5m"}
  2:
    zones: {aura: graveyard}
    links: []
