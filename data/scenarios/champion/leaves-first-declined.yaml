title:
  en: The champion leaves first, and nothing is exiled
  fr: La créature part d’abord, et rien n’est exilé
  ja: 覇権持ちが先に離れ、何も追放しない
players: [Ana, Ben]
objects:
  elf: {types: [creature]}
  hero: {types: [creature], abilities: [champion], zone: hand}
events:
  - move: {object: hero, to: battlefield}
  - move: {object: hero, to: hand}
  - resolve: {trigger: return}
  - resolve: {trigger: enter, choose: none}
expect:
  2:
    triggers: [{kind: return, source: hero, controller: Ana}]
  3:
    moves: []
  4:
    zones: {hero: hand, elf: battlefield}
    concludes: {not-resolved: "701.21a"}
