title:
  en: No creature to pair with
  fr: Aucune créature à associer
  ja: 組になる相手がいない
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond], zone: hand}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: mage, to: battlefield}
expect:
  1:
    triggers: []
    links: []
    concludes: {not-triggered: "603.4"}
