title:
  en: A haunted token dies
  fr: Un jeton hanté meurt
  ja: 憑依されたトークンが死亡する
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt], zone: exile}
  ox: {types: [creature], owner: Ben, token: true}
links:
  - {kind: haunts, from: ghost, to: ox}
events:
  - move: {object: ox, to: graveyard}
expect:
  1:
    zones: {ox: gone}
    triggers: [{kind: haunted_died, source: ghost, controller: Ana}]
    concludes: {gone: "704.5d"}
