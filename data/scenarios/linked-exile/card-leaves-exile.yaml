title:
  en: The card leaves exile and goes back
  fr: La carte quitte l’exil et y retourne
  ja: カードが追放領域を離れて戻る
players: [Ana, Ben]
objects:
  mox: {types: [artifact], abilities: [linked_exile_no_return]}
  mox2: {types: [artifact], abilities: [linked_exile_no_return]}
  gem: {types: [instant], zone: exile}
links:
  - {kind: exiled_with, from: gem, to: mox}
events:
  - move: {object: gem, to: graveyard}
  - move: {object: gem, to: exile}
expect:
  1:
    links: []
    concludes: {ended: "406.6"}
  2:
    links: []
