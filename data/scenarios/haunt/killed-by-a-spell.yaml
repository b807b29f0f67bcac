title:
  en: A spell kills a creature with haunt
  fr: Un sort tue une créature avec la hantise
  ja: 呪文が憑依を持つクリーチャーを死亡させる
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt]}
  ox: {types: [creature], owner: Ben}
  spell: {types: [instant], zone: stack, owner: Ben}
events:
  - resolve: {object: spell, during: [move: {object: ghost, to: graveyard}], target: ox}
  - resolve: {trigger: haunt}
expect:
  2:
    links: [{kind: haunts, from: ghost, to: ox}]
