title:
  en: A bestowed spell loses its target
  fr: Un sort lancé avec la grâce perd sa cible
  ja: 授与で唱えた呪文が対象を失う
players: [Ana, Ben]
objects:
  bear: {types: [creature]}
  satyr: {types: [enchantment, creature], abilities: [bestow], zone: stack, targets: [bear]}
events:
  - move: {object: bear, to: hand}
  - resolve: {object: satyr}
expect:
  2:
    zones: {satyr: battlefield}
    links: []
    concludes: {effect: 702.103e}
