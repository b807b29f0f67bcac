title:
  en: An exiled token never returns
  fr: Un jeton exilé ne revient jamais
  ja: 追放されたトークンは戻らない
players: [Ana, Ben]
objects:
  priest: {types: [creature], abilities: [exile_until], zone: hand}
  ox: {types: [creature], owner: Ben, token: true}
events:
  - move: {object: priest, to: battlefield, target: ox}
  - resolve: {trigger: enter}
  - move: {object: priest, to: graveyard}
expect:
  1:
    triggers: [{kind: enter, source: priest, controller: Ana}]
  2:
    zones: {ox: gone}
    links: []
    concludes: {gone: "704.5d"}
  3:
    zones: {ox: gone}
    triggers: []
