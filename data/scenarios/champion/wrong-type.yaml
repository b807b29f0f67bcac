title:
  en: The creature is of the wrong type
  fr: La créature n’est pas du bon type
  ja: クリーチャーのタイプが合わない
players: [Ana, Ben]
objects:
  elf: {types: [creature]}
  sprite: {types: [creature, faerie]}
  clique: {types: [creature, faerie], abilities: [{champion: faerie}], zone: hand}
events:
  - move: {object: clique, to: battlefield}
  - resolve: {trigger: enter, choose: elf}
  - move: {object: clique, to: battlefield}
  - resolve: {trigger: enter, choose: sprite}
expect:
  2:
    zones: {clique: graveyard, elf: battlefield}
    links: []
    concludes: {refused: "702.72a"}
  4:
    zones: {clique: battlefield}
    links: [{kind: exiled_with, from: sprite, to: clique}]
