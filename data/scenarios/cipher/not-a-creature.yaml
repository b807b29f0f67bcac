title:
  en: An artifact that is not a creature
  fr: Un artefact qui n’est pas une créature
  ja: クリーチャーでないアーティファクト
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack}
  key: {types: [artifact]}
events:
  - resolve: {object: spell, choose: key}
expect:
  1:
    zones: {spell: graveyard}
    links: []
    concludes: {refused: "702.99a"}
