title:
  en: The champion leaves first, and the exile is for good
  fr: La créature part d’abord, et l’exil est définitif
  ja: 覇権持ちが先に離れ、追放されたままになる
players: [Ana, Ben]
objects:
  elf: {types: [creature]}
  hero: {types: [creature], abilities: [champion], zone: hand}
events:
  - move: {object: hero, to: battlefield}
  - move: {object: hero, to: hand}
  - resolve: {trigger: return}
  - resolve: {trigger: enter, choose: elf}
expect:
  4:
    zones: {hero: hand, elf: exile}
    links: []
    triggers: []
    concludes: {not-triggered: "607.2a"}
