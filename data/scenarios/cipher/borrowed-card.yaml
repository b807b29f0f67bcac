title:
  en: An opponent’s card is encoded
  fr: La carte d’un adversaire est cryptée
  ja: 対戦相手のカードを暗号化する
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack, owner: Ben, controller: Ana}
  bear: {types: [creature]}
  ox: {types: [creature], owner: Ben}
events:
  - resolve: {object: spell, choose: bear}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  1:
    links: [{kind: encoded, from: spell, to: bear}]
  2:
    triggers: [{kind: cipher, source: bear, controller: Ana}]
