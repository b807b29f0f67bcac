title:
  en: The creature leaves and comes back
  fr: La créature part puis revient
  ja: クリーチャーが戦場を離れて戻る
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - move: {object: bear, to: exile}
  - move: {object: bear, to: battlefield}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  1:
    links: []
    concludes: {ended: "702.99c"}
  2:
    zones: {spell: exile, bear: battlefield}
    links: []
  3:
    triggers: []
    concludes: {not-triggered: "702.99c"}
