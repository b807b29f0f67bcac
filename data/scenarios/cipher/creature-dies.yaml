title:
  en: The creature dies
  fr: La créature meurt
  ja: クリーチャーが死亡する
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
  elf: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - move: {object: bear, to: graveyard}
  - damage: {source: elf, to: Ben, amount: 2, combat: true}
expect:
  1:
    zones: {spell: exile}
    links: []
    concludes: {ended: "702.99c"}
  2:
    triggers: []
