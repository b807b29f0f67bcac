title:
  en: The card leaves exile while the trigger waits
  fr: La carte quitte l’exil pendant que la capacité attend
  ja: 能力の解決前にカードが追放領域を離れる
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
  - move: {object: spell, to: graveyard}
  - resolve: {trigger: cipher, copy: k, cast: true}
expect:
  2:
    links: []
  3:
    moves: []
    concludes: {refused: "707.12"}
    contested: true
