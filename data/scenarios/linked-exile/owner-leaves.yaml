title:
  en: The sources’ owner leaves the game
  fr: Le propriétaire des sources quitte la partie
  ja: 発生源のオーナーがゲームを離れる
players: [Ana, Ben, Cleo]
objects:
  ring: {types: [enchantment], abilities: [linked_exile]}
  priest: {types: [creature], abilities: [exile_until]}
  ox: {types: [creature], owner: Ben, zone: exile}
  elf: {types: [creature], owner: Ben, zone: exile}
links:
  - {kind: exiled_with, from: ox, to: ring}
  - {kind: exiled_until, from: elf, to: priest}
events:
  - leave: Ana
expect:
  1:
    zones: {ox: exile, elf: battlefield, ring: gone}
    controllers: {elf: Ben}
    triggers: []
    links: []
    concludes: {not-triggered: "800.4d", ended: "610.3"}
