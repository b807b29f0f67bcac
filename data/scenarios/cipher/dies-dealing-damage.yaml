title:
  en: The creature dies as it deals its damage
  fr: La créature meurt en infligeant ses blessures
  ja: ダメージを与えると同時にクリーチャーが死亡する
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
  ox: {types: [creature], owner: Ben}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - damage:
      - {source: bear, to: ox, amount: 1, combat: true}
      - {source: bear, to: Ben, amount: 1, combat: true}
      - {source: ox, to: bear, amount: 2, combat: true, dies: [bear]}
  - resolve: {trigger: cipher, copy: k, cast: true}
expect:
  1:
    zones: {bear: graveyard}
    links: []
    triggers: [{kind: cipher, source: bear, controller: Ana}]
  2:
    moves: [[k, exile, stack]]
