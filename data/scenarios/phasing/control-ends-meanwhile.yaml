title:
  en: A control effect ends during phasing
  fr: Un effet de contrôle prend fin hors phase
  ja: フェイズ・アウト中にコントロール効果が終わる
players: [Ana, Ben]
objects:
  ox: {types: [creature], owner: Ben}
  sword: {types: [artifact, equipment]}
links:
  - {kind: attached, from: sword, to: ox}
events:
  - apply: {id: e1, object: ox, control: Ana}
  - phase_out: ox
  - expire: e1
  - untap: Ben
  - untap: Ana
expect:
  4:
    concludes: {holds: "702.26a"}
  5:
    controllers: {ox: Ben}
    links: [{kind: attached, from: sword, to: ox}]
    concludes: {phased-in: "502.1"}
