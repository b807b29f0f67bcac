title:
  en: Two blockers kill a creature with haunt, which dies once
  fr: Deux bloqueurs tuent une créature avec la hantise, qui ne meurt qu’une fois
  ja: 二体のブロッカーが憑依を持つクリーチャーを倒し、死亡は一度だけ
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt]}
  ox: {types: [creature], owner: Ben}
  elk: {types: [creature], owner: Ben}
events:
  - damage:
      - {source: ox, to: ghost, combat: true, dies: ghost}
      - {source: elk, to: ghost, combat: true, dies: ghost, target: elk}
  - resolve: {trigger: haunt}
expect:
  1:
    triggers: [{kind: haunt, source: ghost, controller: Ana}]
  2:
    links: [{kind: haunts, from: ghost, to: elk}]
