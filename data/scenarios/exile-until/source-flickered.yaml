title:
  en: Only the new source exiles
  fr: Seule la nouvelle source exile
  ja: 新しい発生源だけが追放する
players: [Ana, Ben]
objects:
  priest: {types: [creature], abilities: [exile_until], zone: hand}
  ox: {types: [creature], owner: Ben}
  elf: {types: [creature], owner: Ben}
events:
  - move: {object: priest, to: battlefield, target: ox}
  - move: {object: priest, to: exile}
  - move: {object: priest, to: battlefield, target: elf}
  - resolve: {trigger: enter}
  - resolve: {trigger: enter}
expect:
  4:
    links: [{kind: exiled_until, from: elf, to: priest}]
  5:
    zones: {ox: battlefield}
    moves: []
    links: [{kind: exiled_until, from: elf, to: priest}]
    concludes: {not-resolved: "610.3b"}
