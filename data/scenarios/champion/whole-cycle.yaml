title:
  en: Champion from start to finish
  fr: L’appui du début à la fin
  ja: 覇権の一連の流れ
players: [Ana, Ben]
objects:
  elf: {types: [creature]}
  hero: {types: [creature], abilities: [champion], zone: hand}
events:
  - move: {object: hero, to: battlefield}
  - resolve: {trigger: enter, choose: elf}
  - move: {object: hero, to: graveyard}
  - resolve: {trigger: return}
expect:
  1:
    triggers: [{kind: enter, source: hero, controller: Ana}]
  2:
    zones: {hero: battlefield, elf: exile}
    links: [{kind: exiled_with, from: elf, to: hero}]
    concludes: {resolved: "702.72c"}
  3:
    zones: {elf: exile}
    links: []
    triggers: [{kind: return, source: hero, controller: Ana}]
    concludes: {triggered: "607.2k"}
  4:
    zones: {elf: battlefield}
    links: []
    concludes: {returned: "607.2a"}
