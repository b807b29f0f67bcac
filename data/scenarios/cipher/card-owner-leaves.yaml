title:
  en: The card’s owner leaves the game
  fr: Le propriétaire de la carte quitte la partie
  ja: カードのオーナーがゲームを離れる
players: [Ana, Ben, Cleo]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile, owner: Ben}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - leave: Ben
  - damage: {source: bear, to: Cleo, amount: 2, combat: true}
expect:
  1:
    zones: {spell: gone}
    links: []
    concludes: {ended: "702.99c", gone: "800.4a"}
  2:
    triggers: []
