title:
  en: It phased out under a player who then left
  fr: Hors phase sous un joueur parti depuis
  ja: フェイズ・アウト時のコントローラーがゲームを離れる
players: [Ana, Ben, Cleo]
objects:
  bear: {types: [creature]}
effects:
  - {id: e0, object: bear, control: Ben}
events:
  - phase_out: bear
  - leave: Ben
  - untap: Ana
  - untap: Cleo
expect:
  2:
    zones: {bear: battlefield}
    controllers: {bear: Ana}
  3:
    concludes: {holds: "502.1"}
  4:
    concludes: {phased-in: "702.26n"}
