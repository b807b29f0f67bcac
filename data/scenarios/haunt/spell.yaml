title:
  en: A spell haunts from the graveyard
  fr: Un sort hante depuis le cimetière
  ja: 呪文は墓地を経て憑依する
players: [Ana, Ben]
objects:
  cry: {types: [sorcery], abilities: [haunt], zone: stack}
  ox: {types: [creature], owner: Ben}
events:
  - resolve: {object: cry, target: ox}
  - resolve: {trigger: haunt}
expect:
  1:
    moves: [[cry, stack, graveyard]]
    triggers: [{kind: haunt, source: cry, controller: Ana}]
  2:
    zones: {cry: exile}
    links: [{kind: haunts, from: cry, to: ox}]
