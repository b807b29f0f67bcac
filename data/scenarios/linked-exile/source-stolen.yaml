title:
  en: The source changes controller
  fr: La source change de contrôleur
  ja: 発生源のコントローラーが変わる
players: [Ana, Ben]
objects:
  mox: {types: [artifact], abilities: [linked_exile_no_return]}
  mox2: {types: [artifact], abilities: [linked_exile_no_return]}
  gem: {types: [instant], zone: exile}
links:
  - {kind: exiled_with, from: gem, to: mox}
events:
  - apply: {id: e1, object: mox, control: Ben}
expect:
  1:
    links: [{kind: exiled_with, from: gem, to: mox}]
    concludes: {holds: "607.2a"}
