title:
  en: One of the pair phases out
  fr: L’une des deux passe hors phase
  ja: 片方がフェイズ・アウトする
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond]}
  bear: {types: [creature]}
links:
  - {kind: paired, from: mage, to: bear}
events:
  - phase_out: bear
  - untap: Ana
expect:
  1:
    links: []
    contested: true
    concludes: {ended: "702.26f"}
  2:
    links: []
    triggers: []
    concludes: {not-triggered: "702.26d"}
