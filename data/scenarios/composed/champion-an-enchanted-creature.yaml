title:
  en: Championing an encoded, enchanted creature
  fr: Appui sur une créature cryptée et enchantée
  ja: 暗号化されオーラのついたクリーチャーを覇権で追放する
players: [Ana, Ben]
objects:
  spell: {types: [sorcery], abilities: [cipher], zone: exile}
  bear: {types: [creature]}
  aura: {types: [enchantment, aura], abilities: [enchant_creature]}
  hero: {types: [creature], abilities: [champion], zone: hand}
links:
  - {kind: encoded, from: spell, to: bear}
  - {kind: attached, from: aura, to: bear}
events:
  - move: {object: hero, to: battlefield}
  - resolve: {trigger: enter, choose: bear}
  - move: {object: hero, to: graveyard}
  - resolve: {trigger: return}
  - damage: {source: bear, to: Ben, amount: 2, combat: true}
expect:
  2:
    zones: {aura: graveyard}
    links: [{kind: exiled_with, from: bear, to: hero}]
  4:
    zones: {bear: battlefield}
    links: []
  5:
    triggers: []
