title:
  en: A borrowed creature returns to its owner
  fr: Une créature empruntée revient à son propriétaire
  ja: 借りたクリーチャーはオーナーに戻る
players: [Ana, Ben]
objects:
  elf: {types: [creature], owner: Ben, controller: Ana}
  hero: {types: [creature], abilities: [champion], zone: hand}
events:
  - move: {object: hero, to: battlefield}
  - resolve: {trigger: enter, choose: elf}
  - move: {object: hero, to: graveyard}
  - resolve: {trigger: return}
expect:
  2:
    zones: {hero: battlefield}
  4:
    zones: {elf: battlefield}
    controllers: {elf: Ben}
