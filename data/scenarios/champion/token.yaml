title:
  en: A championed token never returns
  fr: Un jeton exilé ne revient jamais
  ja: 覇権で追放したトークンは戻らない
players: [Ana, Ben]
objects:
  elf: {types: [creature], token: true}
  hero: {types: [creature], abilities: [champion], zone: hand}
events:
  - move: {object: hero, to: battlefield}
  - resolve: {trigger: enter, choose: elf}
  - move: {object: hero, to: graveyard}
  - resolve: {trigger: return}
expect:
  2:
    zones: {hero: battlefield, elf: gone}
    links: []
    concludes: {gone: "704.5d"}
  4:
    zones: {elf: gone}
    moves: []
