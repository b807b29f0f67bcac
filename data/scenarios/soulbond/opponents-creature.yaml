title:
  en: An opponent’s creature cannot be the partner
  fr: La créature d’un adversaire ne peut pas être associée
  ja: 対戦相手のクリーチャーとは組になれない
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond], zone: hand}
  bear: {types: [creature]}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: mage, to: battlefield}
  - resolve: {trigger: soulbond, choose: ox}
expect:
  2:
    links: []
    concludes: {refused: "702.95a"}
