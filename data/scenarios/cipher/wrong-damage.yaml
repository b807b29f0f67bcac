title:
  en: Only combat damage to a player counts
  fr: Seules comptent les blessures de combat à un joueur
  ja: プレイヤーへの戦闘ダメージだけが該当する
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
  walker: {types: [planeswalker], owner: Ben}
  ox: {types: [creature], owner: Ben}
links:
  - {kind: encoded, from: spell, to: bear}
events:
  - damage: {source: bear, to: Ben, amount: 1, combat: false}
  - damage: {source: bear, to: walker, amount: 2, combat: true}
  - damage: {source: bear, to: ox, amount: 2, combat: true}
expect:
  1:
    triggers: []
    links: [{kind: encoded, from: spell, to: bear}]
    concludes: {not-triggered: "702.99a"}
  2:
    triggers: []
    concludes: {not-triggered: "702.99a"}
  3:
    triggers: []
    concludes: {not-triggered: "702.99a"}
