title:
  en: Nothing is exiled
  fr: Rien n’est exilé
  ja: 何も追放しない
players: [Ana, Ben]
objects:
  elf: {types: [creature]}
  hero: {types: [creature], abilities: [champion], zone: hand}
events:
  - move: {object: hero, to: battlefield}
  - resolve: {trigger: enter, choose: none}
  - resolve: {trigger: return}
expect:
  2:
    zones: {hero: graveyard, elf: battlefield}
    triggers: [{kind: return, source: hero, controller: Ana}]
    concludes: {sacrificed: "702.72a"}
  3:
    moves: []
    concludes: {not-resolved: "607.2a"}
