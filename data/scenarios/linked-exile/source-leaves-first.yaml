title:
  en: The source leaves before the exile
  fr: La source part avant l’exil
  ja: 追放の前に発生源が離れる
players: [Ana, Ben]
objects:
  ring: {types: [enchantment], abilities: [linked_exile], zone: hand}
  ox: {types: [creature], owner: Ben}
events:
  - move: {object: ring, to: battlefield, target: ox}
  - move: {object: ring, to: graveyard}
  - resolve: {trigger: return}
  - resolve: {trigger: enter}
expect:
  1:
    triggers: [{kind: enter, source: ring, controller: Ana}]
    concludes: {targeted: "603.3d"}
  2:
    triggers: [{kind: return, source: ring, controller: Ana}]
  3:
    zones: {ox: battlefield}
  4:
    zones: {ox: exile}
    triggers: []
    links: []
    concludes: {not-triggered: "607.2a"}
