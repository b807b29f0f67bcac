title:
  en: One of two targets is gone
  fr: Une cible sur deux a disparu
  ja: 二つの対象の一方がいなくなる
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack, targets: [ox, elf]}
  bear: {types: [creature]}
  ox: {types: [creature], owner: Ben}
  elf: {types: [creature], owner: Ben}
events:
  - move: {object: ox, to: hand}
  - resolve: {object: spell, choose: bear}
expect:
  2:
    links: [{kind: encoded, from: spell, to: bear}]
    concludes: {illegal-target: "608.2b"}
