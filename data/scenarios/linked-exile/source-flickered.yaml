title:
  en: The source comes back as a new object
  fr: La source revient comme nouvel objet
  ja: 発生源が新しいオブジェクトとして戻る
players: [Ana, Ben]
objects:
  mox: {types: [artifact], abilities: [linked_exile_no_return]}
  mox2: {types: [artifact], abilities: [linked_exile_no_return]}
  gem: {types: [instant], zone: exile}
links:
  - {kind: exiled_with, from: gem, to: mox}
events:
  - move: {object: mox, to: exile}
  - move: {object: mox, to: battlefield}
  - resolve: {trigger: enter, choose: none}
expect:
  1:
    links: []
    triggers: []
    concludes: {ended: "400.7"}
  2:
    triggers: [{kind: enter, source: mox, controller: Ana}]
  3:
    zones: {gem: exile}
    links: []
