title:
  en: Encoding on a token that the spell makes
  fr: Crypter sur un jeton créé par le sort
  ja: 呪文が生成したトークンに暗号化する
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: stack}
events:
  - resolve: {object: spell, during: [create: {object: horror, types: [creature]}], choose: horror}
  - damage: {source: horror, to: Ben, amount: 2, combat: true}
  - move: {object: horror, to: hand}
expect:
  1:
    links: [{kind: encoded, from: spell, to: horror}]
  2:
    triggers: [{kind: cipher, source: horror, controller: Ana}]
  3:
    zones: {horror: gone, spell: exile}
    links: []
    concludes: {gone: "704.5d"}
