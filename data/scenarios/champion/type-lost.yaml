title:
  en: A Faerie that is no longer a creature cannot be championed
  fr: Une færie qui n’est plus une créature ne peut pas servir à l’appui
  ja: クリーチャーでなくなったフェアリーは覇権で追放できない
players: [Ana, Ben]
objects:
  sprite: {types: [artifact, creature, faerie]}
  clique: {card: Mistbind Clique, zone: hand}
events:
  - apply: {id: stone, object: sprite, remove_type: creature}
  - move: {object: clique, to: battlefield}
  - resolve: {trigger: enter, choose: sprite}
expect:
  3:
    zones: {sprite: battlefield, clique: graveyard}
