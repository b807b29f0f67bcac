title:
  en: An Aura enchants a player, who then leaves the game
  fr: Une aura enchante un joueur, qui quitte ensuite la partie
  ja: オーラがプレイヤーにつき、そのプレイヤーがゲームを離れる
players: [Ana, Ben, Cy]
objects:
  bear: {types: [creature]}
  curse: {types: [enchantment, aura], abilities: [enchant_player], zone: stack, targets: Ben}
events:
  - resolve: curse
  - attach: {object: curse, to: bear}
  - attach: {object: curse, to: Cy}
  - leave: Cy
expect:
  1:
    links: [{kind: attached, from: curse, to: Ben}]
  2:
    links: [{kind: attached, from: curse, to: Ben}]
    concludes: {refused: 303.4j}
  3:
    links: [{kind: attached, from: curse, to: Cy}]
  4:
    zones: {curse: graveyard}
    links: []
    concludes: {ended: 303.4c}
