title:
  en: The creature’s owner leaves the game
  fr: Le propriétaire de la créature quitte la partie
  ja: クリーチャーのオーナーがゲームを離れる
players: [Ana, Ben, Cleo]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature], owner: Ben}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - leave: Ben
expect:
  1:
    zones: {bear: gone, spell: exile}
    links: []
    concludes: {ended: "702.99c"}
