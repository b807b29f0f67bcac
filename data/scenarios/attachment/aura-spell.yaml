title:
  en: An Aura spell enters attached
  fr: Un sort d’aura arrive attaché
  ja: オーラ呪文はついた状態で戦場に出る
players: [Ana, Ben]
objects:
  aura: {types: [enchantment, aura], abilities: [enchant_creature], zone: stack, targets: [ox]}
  leash: {types: [enchantment, aura], abilities: [enchant_creature_you_control], zone: stack, targets: [ox]}
  ox: {types: [creature], owner: Ben}
events:
  - resolve: {object: leash}
  - resolve: {object: aura}
expect:
  1:
    zones: {leash: graveyard}
    links: []
    concludes: {illegal-target: "303.4a"}
  2:
    zones: {aura: battlefield}
    links: [{kind: attached, from: aura, to: ox}]
    concludes: {resolved: "608.3c"}
