title:
  en: A borrowed card cannot go on its owner’s creature
  fr: Une carte empruntée ne va pas sur la créature de son propriétaire
  ja: 借りたカードはオーナーのクリーチャーに暗号化できない
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack, owner: Ben, controller: Ana}
  bear: {types: [creature]}
  ox: {types: [creature], owner: Ben}
events:
  - resolve: {object: spell, choose: ox}
expect:
  1:
    zones: {spell: graveyard}
    links: []
    concludes: {refused: "702.99a"}
