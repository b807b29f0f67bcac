title:
  en: A creature with phasing
  fr: Une créature avec le déphasage
  ja: フェイジングを持つクリーチャー
players: [Ana, Ben]
objects:
  drake: {types: [creature], abilities: [phasing]}
  sword: {types: [artifact, equipment]}
links:
  - {kind: attached, from: sword, to: drake}
events:
  - untap: Ana
  - damage: {source: drake, to: Ben, amount: 2, combat: true}
  - untap: Ana
  - damage: {source: drake, to: Ben, amount: 2, combat: true}
expect:
  1:
    concludes: {phased-out: "702.26g"}
  2:
    concludes: {refused: "702.26b"}
  3:
    links: [{kind: attached, from: sword, to: drake}]
    concludes: {phased-in: "702.26c"}
  4:
    concludes: {damage: "120.1"}
