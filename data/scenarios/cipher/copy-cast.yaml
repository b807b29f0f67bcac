title:
  en: The copy is cast, and cannot be encoded
  fr: La copie est lancée et ne peut pas être cryptée
  ja: コピーは唱えられるが暗号化できない
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
  elf: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
  - resolve: {trigger: cipher, copy: k, cast: true}
  - resolve: {object: k, choose: elf}
expect:
  1:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
    concludes: {triggered: "702.99a"}
  2:
    zones: {k: stack, spell: exile}
    controllers: {k: Ana}
    moves: [[k, exile, stack]]
    concludes: {cast: "707.12"}
  3:
    zones: {k: gone, spell: exile}
    links: [{kind: encoded, from: spell, to: bear}]
    moves: [[k, stack, graveyard]]
    concludes: {refused: "702.99a", gone: "704.5e"}
