title:
  en: The champion dies without its abilities
  fr: La créature meurt sans ses capacités
  ja: 覇権持ちが能力を失ったまま死亡する
players: [Ana, Ben]
objects:
  hero: {types: [creature], abilities: [champion]}
  elf: {types: [creature], zone: exile}
links:
  - {kind: exiled_with, from: elf, to: hero}
events:
  - apply: {id: e1, object: hero, lose_abilities: true}
  - move: {object: hero, to: graveyard}
expect:
  1:
    links: [{kind: exiled_with, from: elf, to: hero}]
  2:
    zones: {elf: exile}
    triggers: []
    concludes: {not-triggered: "603.10a"}
