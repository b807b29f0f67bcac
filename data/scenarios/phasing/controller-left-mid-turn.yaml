title:
  en: A player leaves on their own turn, with a creature phased out
  fr: Un joueur quitte la partie pendant son tour, avec une créature hors phase
  ja: クリーチャーがフェイズ・アウトしたまま、プレイヤーが自分のターンにゲームを離れる
players: [Ana, Ben, Cy]
objects:
  bear: {types: [creature]}
events:
  - untap: Ben
  - apply: {id: theft, object: bear, control: Ben}
  - phase_out: bear
  - leave: Ben
  - untap: Cy
  - untap: Ana
  - untap: Cy
expect:
  5:
    concludes: {holds: 702.26a}
  6:
    concludes: {holds: 702.26a}
  7:
    concludes: {phased-in: 702.26n}
    controllers: {bear: Ana}
