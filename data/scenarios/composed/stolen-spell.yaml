title:
  en: A creature spell is stolen on the stack, then paired
  fr: Un sort de créature est volé sur la pile, puis associé
  ja: クリーチャー・呪文がスタック上で奪われ、その後に組になる
players: [Ana, Ben]
objects:
  mage: {types: [creature], abilities: [soulbond], zone: stack}
  ox: {types: [creature], owner: Ben}
events:
  - apply: {id: theft, object: mage, control: Ben}
  - resolve: {object: mage}
  - resolve: {trigger: soulbond, choose: ox}
  - expire: theft
expect:
  2:
    controllers: {mage: Ben}
    concludes: {effect: "400.7a"}
  3:
    links: [{kind: paired, from: mage, to: ox}]
  4:
    controllers: {mage: Ana}
    links: []
