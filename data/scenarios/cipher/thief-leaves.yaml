title:
  en: The player who stole the creature leaves
  fr: Le joueur qui a volé la créature quitte la partie
  ja: クリーチャーを奪ったプレイヤーがゲームを離れる
players: [Ana, Ben, Cleo]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
links:
  - {kind: encoded, from: spell, to: bear}
effects:
  - {id: e0, object: bear, control: Ben}
events:
  - leave: Ben
  - damage: {source: bear, to: Cleo, amount: 2, combat: true}
expect:
  1:
    controllers: {bear: Ana}
    links: [{kind: encoded, from: spell, to: bear}]
    concludes: {effect: "800.4a"}
  2:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
