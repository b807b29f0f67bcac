title:
  en: Only an opponent has a creature
  fr: Seul un adversaire a une créature
  ja: クリーチャーが対戦相手にしかいない
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack}
  bear: {types: [creature]}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: bear, to: graveyard}
  - resolve: {object: spell, choose: ox}
expect:
  2:
    zones: {spell: graveyard}
    links: []
    concludes: {refused: "608.2d"}
