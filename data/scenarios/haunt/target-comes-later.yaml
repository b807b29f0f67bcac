title:
  en: A creature that enters after the trigger cannot be its target
  fr: Une créature arrivée après le déclenchement ne peut pas en être la cible
  ja: 誘発の後で戦場に出たクリーチャーは対象にできない
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt]}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: ghost, to: graveyard}
  - move: {object: ox, to: exile}
  - move: {object: ox, to: battlefield}
  - resolve: {trigger: haunt, target: ox}
expect:
  4:
    zones: {ghost: graveyard}
    links: []
