title:
  en: A borrowed card is not encoded
  fr: Une carte empruntée n’est pas cryptée
  ja: 借りたカードを暗号化しない
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack, owner: Ben, controller: Ana}
  spell2: {types: [sorcery], abilities: [cipher], zone: stack, owner: Ben, controller: Ana, exile_instead: true}
  bear: {types: [creature]}
events:
  - resolve: {object: spell2, choose: none}
  - resolve: {object: spell, choose: none}
expect:
  1:
    zones: {spell2: exile}
    links: []
  2:
    zones: {spell: graveyard}
    links: []
    concludes: {resolved: "608.2n"}
