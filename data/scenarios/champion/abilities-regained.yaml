title:
  en: The champion regains its abilities
  fr: La créature retrouve ses capacités
  ja: 覇権持ちが能力を取り戻す
players: [Ana, Ben]
objects:
  hero: {types: [creature], abilities: [champion]}
  elf: {types: [creature], zone: exile}
links:
  - {kind: exiled_with, from: elf, to: hero}
events:
  - apply: {id: e1, object: hero, lose_abilities: true}
  - expire: e1
  - move: {object: hero, to: graveyard}
  - resolve: {trigger: return}
expect:
  3:
    triggers: [{kind: return, source: hero, controller: Ana}]
  4:
    zones: {elf: battlefield}
