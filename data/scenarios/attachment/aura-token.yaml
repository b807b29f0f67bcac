title:
  en: An Aura token is created on a creature, and outlives it only briefly
  fr: Un jeton d’aura est créé sur une créature, et ne lui survit guère
  ja: オーラ・トークンがクリーチャーについた状態で生成され、そのクリーチャーの後を追って消える
players: [Ana, Ben]
objects:
  bear: {types: [creature]}
events:
  - create: {object: role, types: [enchantment, aura], target: bear}
  - move: {object: bear, to: hand}
expect:
  1:
    links: [{kind: attached, from: role, to: bear}]
  2:
    zones: {role: gone}
    links: []
