title:
  en: The host changes controller
  fr: Le porteur change de contrôleur
  ja: ついている先のコントローラーが変わる
players: [Ana, Ben]
objects:
  bear: {types: [creature]}
  aura: {types: [enchantment, aura], abilities: [enchant_creature]}
  sword: {types: [artifact, equipment]}
  elf: {types: [creature]}
  leash: {types: [enchantment, aura], abilities: [enchant_creature_you_control]}
links:
  - {kind: attached, from: aura, to: bear}
  - {kind: attached, from: sword, to: bear}
  - {kind: attached, from: leash, to: bear}
events:
  - apply: {id: e1, object: bear, control: Ben}
  - attach: {object: sword, to: elf}
expect:
  1:
    zones: {leash: graveyard}
    controllers: {aura: Ana, sword: Ana}
    links: [{kind: attached, from: aura, to: bear}, {kind: attached, from: sword, to: bear}]
    concludes: {holds: "303.4e"}
  2:
    links: [{kind: attached, from: aura, to: bear}, {kind: attached, from: sword, to: elf}]
    concludes: {ended: "701.3a"}
