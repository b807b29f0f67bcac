title:
  en: Encoding a spell on a creature
  fr: Crypter un sort sur une créature
  ja: 呪文をクリーチャーに暗号化する
players: [Ana, Ben]
objects:
  spell: {card: Last Thoughts, zone: stack}
  bear: {types: [creature]}
events:
  - resolve: {object: spell, choose: bear}
expect:
  1:
    zones: {spell: exile}
    links: [{kind: encoded, from: spell, to: bear}]
    triggers: []
    moves: [[spell, stack, exile]]
    concludes: {link: "702.99b", granted: "702.99a", resolved: "608.2c"}
