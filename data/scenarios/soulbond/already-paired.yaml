title:
  en: The others are already paired
  fr: Les autres sont déjà associées
  ja: 他はすでに組になっている
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond], zone: hand}
  monk: {types: [creature], abilities: [soulbond]}
  bear: {types: [creature]}
links:
  - {kind: paired, from: monk, to: bear}
events:
  - move: {object: mage, to: battlefield}
expect:
  1:
    triggers: []
    links: [{kind: paired, from: monk, to: bear}]
    concludes: {not-triggered: "603.4"}
