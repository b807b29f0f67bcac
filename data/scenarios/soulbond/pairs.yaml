title:
  en: Pairing on entering
  fr: Association à l’arrivée
  ja: 戦場に出て組になる
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond], zone: hand}
  bear: {types: [creature]}
events:
  - move: {object: mage, to: battlefield}
  - resolve: {trigger: soulbond, choose: bear}
expect:
  1:
    triggers: [{kind: soulbond, source: mage, controller: Ana}]
    links: []
    concludes: {triggered: "702.95a"}
  2:
    links: [{kind: paired, from: mage, to: bear}]
    concludes: {link: "702.95b"}
