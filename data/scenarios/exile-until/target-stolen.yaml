title:
  en: The target changes sides before it is exiled
  fr: La cible change de camp avant d’être exilée
  ja: 追放される前に対象のコントローラーが変わる
players: [Ana, Ben]
objects:
  ox: {types: [creature], owner: Ben}
  priest: {card: Banisher Priest, zone: hand}
events:
  - move: {object: priest, to: battlefield, target: ox}
  - apply: {id: theft, object: ox, control: Ana}
  - resolve: {trigger: enter}
expect:
  3:
    zones: {ox: battlefield}
    links: []
    concludes: {not-resolved: 608.2b}
