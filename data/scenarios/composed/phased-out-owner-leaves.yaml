title:
  en: Stolen, phased out, and its owner leaves
  fr: Volée, hors phase, puis son propriétaire s’en va
  ja: 奪われ、フェイズ・アウトし、オーナーが離れる
players: [Ana, Ben, Cleo]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature], owner: Ben}
  ghost: {types: [creature], abilities: [haunt], zone: exile}
links:
  - {kind: encoded, from: spell, to: bear}
  - {kind: haunts, from: ghost, to: bear}
effects:
  - {id: e0, object: bear, control: Ana}
events:
  - phase_out: bear
  - leave: Ben
expect:
  1:
    links: [{kind: encoded, from: spell, to: bear}, {kind: haunts, from: ghost, to: bear}]
    contested: true
  2:
    zones: {bear: gone, spell: exile, ghost: exile}
    links: []
    triggers: []
    concludes: {not-triggered: "700.4"}
