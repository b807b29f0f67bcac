title:
  en: An Aura with nothing to enchant stays in exile
  fr: Une aura sans rien à enchanter reste en exil
  ja: エンチャント先のないオーラは追放領域に残る
players: [Ana, Ben]
objects:
  aura: {types: [enchantment, aura], abilities: [enchant_creature], zone: exile}
  priest: {types: [creature], abilities: [exile_until], owner: Ben}
  key: {types: [artifact]}
  bear: {types: [creature], zone: hand}
links:
  - {kind: exiled_until, from: aura, to: priest}
events:
  - move: {object: priest, to: graveyard}
  - move: {object: aura, to: battlefield, target: key}
  - move: {object: bear, to: battlefield}
  - move: {object: aura, to: battlefield, target: bear}
expect:
  1:
    zones: {aura: exile}
    links: []
    concludes: {refused: "303.4g"}
  2:
    zones: {aura: exile}
    concludes: {refused: "303.4i"}
  4:
    links: [{kind: attached, from: aura, to: bear}]
