title:
  en: A creature returns from exile and is paired
  fr: Une créature revient de l’exil et s’associe
  ja: 追放から戻ったクリーチャーが組になる
players: [Ana, Ben]
objects:
  priest: {types: [creature], abilities: [exile_until], owner: Ben}
  mage: {types: [creature], abilities: [soulbond]}
  bear: {types: [creature], zone: exile}
links:
  - {kind: exiled_until, from: bear, to: priest}
events:
  - damage: {source: mage, to: priest, combat: true, dies: [priest]}
  - resolve: {trigger: soulbond, choose: bear}
expect:
  1:
    zones: {bear: battlefield}
    triggers: [{kind: soulbond, source: mage, controller: Ana}]
  2:
    links: [{kind: paired, from: mage, to: bear}]
