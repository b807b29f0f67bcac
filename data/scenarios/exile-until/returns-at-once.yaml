title:
  en: The return uses no trigger
  fr: Le retour se fait sans déclenchement
  ja: 誘発せずに戻る
players: [Ana, Ben]
objects:
  priest: {types: [creature], abilities: [exile_until]}
  ox: {types: [creature], owner: Ben, zone: exile}
links:
  - {kind: exiled_until, from: ox, to: priest}
events:
  - move: {object: priest, to: graveyard}
expect:
  1:
    controllers: {ox: Ben}
    moves: [[priest, battlefield, graveyard], [ox, exile, battlefield]]
    triggers: []
    links: []
    concludes: {ended: "610.3c"}
