title:
  en: The creature phases out
  fr: La créature passe hors phase
  ja: クリーチャーがフェイズ・アウトする
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - phase_out: bear
  - untap: Ana
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  1:
    zones: {bear: battlefield, spell: exile}
    moves: []
    links: [{kind: encoded, from: spell, to: bear}]
    contested: true
    concludes: {phased-out: "702.26b"}
  2:
    links: [{kind: encoded, from: spell, to: bear}]
    concludes: {phased-in: "502.1"}
  3:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
