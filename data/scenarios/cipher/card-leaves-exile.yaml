title:
  en: The card leaves exile and comes back
  fr: La carte quitte l’exil puis y revient
  ja: カードが追放領域を離れて戻る
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - move: {object: spell, to: graveyard}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
  - move: {object: spell, to: exile}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  1:
    links: []
    concludes: {ended: "702.99c"}
  2:
    triggers: []
  3:
    links: []
  4:
    triggers: []
