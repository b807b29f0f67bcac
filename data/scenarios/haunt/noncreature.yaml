title:
  en: The haunted permanent is no longer a creature
  fr: Le permanent hanté n’est plus une créature
  ja: 憑依されたパーマネントがクリーチャーでなくなる
players: [Ana, Ben]
objects:
  ghost: {types: [creature], abilities: [haunt], zone: exile}
  ox: {types: [creature], owner: Ben}
links:
  - {kind: haunts, from: ghost, to: ox}
events:
  - apply: {id: e1, object: ox, remove_type: creature}
  - apply: {id: e2, object: ox, lose_abilities: true}
  - move: {object: ox, to: graveyard}
expect:
  1:
    links: [{kind: haunts, from: ghost, to: ox}]
    concludes: {holds: "702.55b"}
  2:
    links: [{kind: haunts, from: ghost, to: ox}]
  3:
    triggers: [{kind: haunted_died, source: ghost, controller: Ana}]
