title:
  en: A bestowed Aura outlives its host
  fr: Une aura issue de la grâce survit à son porteur
  ja: 授与されたオーラはつけた先を失っても残る
players: [Ana, Ben]
objects:
  bear: {types: [creature]}
  satyr: {types: [enchantment, creature], abilities: [bestow], zone: stack, targets: [bear]}
events:
  - resolve: {object: satyr}
  - move: {object: bear, to: graveyard}
expect:
  1:
    links: [{kind: attached, from: satyr, to: bear}]
  2:
    zones: {satyr: battlefield}
    concludes: {effect: 702.103f}
