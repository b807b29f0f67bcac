title:
  en: The exiled card is exiled again
  fr: La carte exilée est exilée de nouveau
  ja: 追放されたカードが再び追放される
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - move: {object: spell, to: exile}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  1:
    zones: {spell: exile}
    links: []
    concludes: {ended: "702.99c", moved: "400.8"}
  2:
    triggers: []
