title:
  en: An Aura token with nothing to enchant is not created
  fr: Un jeton d’aura sans rien à enchanter n’est pas créé
  ja: エンチャント先のないオーラ・トークンは生成されない
players: [Ana, Ben]
objects:
  field: {types: [land]}
events:
  - create: {object: role, types: [enchantment, aura], target: field}
expect:
  1:
    zones: {role: gone}
    moves: []
    concludes: {refused: 303.4g}
