title:
  en: No creature to haunt
  fr: Aucune créature à hanter
  ja: 憑依するクリーチャーがいない
players: [Ana, Ben]
objects:
  cry: {types: [sorcery], abilities: [haunt], zone: stack}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: ox, to: hand}
  - resolve: {object: cry}
expect:
  2:
    zones: {cry: graveyard}
    triggers: []
    concludes: {not-triggered: "603.3d"}
