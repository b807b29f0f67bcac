title:
  en: An Aura spell cannot land on a creature with shroud
  fr: Un sort d’aura ne peut pas se poser sur une créature avec le linceul
  ja: オーラ呪文は被覆を持つクリーチャーにつけない
players: [Ana, Ben]
objects:
  ox: {types: [creature], abilities: [shroud], owner: Ben}
  aura: {types: [enchantment, aura], abilities: [enchant_creature], zone: stack}
events:
  - resolve: {object: aura, choose: ox}
expect:
  1:
    moves: [[aura, stack, graveyard]]
    concludes: {illegal-target: 702.18a}
