title:
  en: Removal in response
  fr: Destruction en réponse
  ja: 対応して除去される
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond], zone: hand}
  bear: {types: [creature]}
events:
  - move: {object: mage, to: battlefield}
  - move: {object: mage, to: graveyard}
  - resolve: {trigger: soulbond, choose: bear}
expect:
  1:
    links: []
  2:
    links: []
  3:
    links: []
    concludes: {not-resolved: "702.95c"}
