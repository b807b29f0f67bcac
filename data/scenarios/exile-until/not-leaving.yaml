title:
  en: What does not count as leaving
  fr: Ce qui ne compte pas comme un départ
  ja: 戦場を離れたことにならない場合
players: [Ana, Ben]
objects:
  priest: {types: [creature], abilities: [exile_until]}
  ox: {types: [creature], owner: Ben, zone: exile}
links:
  - {kind: exiled_until, from: ox, to: priest}
events:
  - phase_out: priest
  - untap: Ana
  - apply: {id: e1, object: priest, control: Ben}
  - apply: {id: e2, object: priest, lose_abilities: true}
  - move: {object: priest, to: graveyard}
expect:
  1:
    links: [{kind: exiled_until, from: ox, to: priest}]
    concludes: {holds: "702.26d"}
  2:
    links: [{kind: exiled_until, from: ox, to: priest}]
  3:
    links: [{kind: exiled_until, from: ox, to: priest}]
  4:
    links: [{kind: exiled_until, from: ox, to: priest}]
  5:
    zones: {ox: battlefield}
    links: []
    triggers: []
