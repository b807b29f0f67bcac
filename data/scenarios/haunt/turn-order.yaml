title:
  en: Two players’ triggers go on the stack in turn order
  fr: Les capacités de deux joueurs vont sur la pile dans l’ordre du tour
  ja: 二人のプレイヤーの誘発型能力がターン順にスタックに置かれる
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt]}
  shade: {types: [creature], abilities: [haunt], owner: Ben}
  ox: {types: [creature], owner: Ben}
events:
  - untap: Ben
  - move: {object: [ghost, shade], to: graveyard, target: ox}
  - resolve: {trigger: haunt}
expect:
  3:
    links: [{kind: haunts, from: ghost, to: ox}]
