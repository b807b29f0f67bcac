title:
  en: Both phase out
  fr: Les deux passent hors phase
  ja: 両方がフェイズ・アウトする
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond]}
  bear: {types: [creature]}
links:
  - {kind: paired, from: mage, to: bear}
events:
  - phase_out: [mage, bear]
  - untap: Ana
expect:
  1:
    links: []
    contested: true
    concludes: {ended: "702.26f"}
  2:
    links: []
    triggers: []
