# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
bestow:
  kind: KeywordAbility
  rules: [702.103]
  en: [{text: bestow, evidence: glossary 2026-08-07}]
  fr: [{text: grâce, evidence: card Spirespine}]
  ja: [{text: 授与, reading: じゅよ, evidence: glossary 2026-01-16}]
  definition:
    en: You may cast the card for its bestow cost as an Aura on a creature. Once it has nothing to enchant, it becomes a creature itself.
    fr: Vous pouvez lancer la carte pour son coût de grâce comme une aura sur une créature. Dès qu'elle n'a plus rien à enchanter, elle devient elle-même une créature.
    ja: カードを授与コストで、クリーチャーにつくオーラとして唱えてよい。エンチャントする先がなくなると、自身がクリーチャーになる。
  first_set: THS
  appears_on: [enchantment, creature]
  related: [enchant, reconfigure]
  abilities:
    cost:
      kind: static-ability
      zones: [hand, graveyard, library, exile, command, stack]
      rules: [702.103a]
      en: Cast as an Aura
      fr: Lancer comme une aura
      ja: オーラとして唱える
  notes:
    not-a-creature-spell:
      rules: [702.103b, 702.103d]
      en: Cast this way, it is not a creature spell.
      fr: Lancée ainsi, ce n'est pas un sort de créature.
      ja: この方法で唱えると、クリーチャー呪文ではない。
    target-lost:
      rules: [702.103e]
      en: "Killing the target in response does not stop the spell: it resolves as a creature."
      fr: "Tuer la cible en réponse n'arrête pas le sort : il se résout en tant que créature."
      ja: 対応して対象を除去しても呪文は止まらず、クリーチャーとして解決される。
  explanations:
    702.103b:
      en: Cast with bestow, a card is an Aura that enchants a creature, both on the stack and once it has resolved.
      fr: Lancée avec la grâce, une carte est une aura qui enchante une créature, sur la pile comme après sa résolution.
      ja: 授与で唱えたカードは、スタック上でも解決後も、クリーチャーにつくオーラである。
    702.103e:
      en: A spell cast with bestow that has lost its target still resolves, as a creature.
      fr: Un sort lancé avec la grâce qui a perdu sa cible se résout quand même, en tant que créature.
      ja: 授与で唱えた呪文は、対象を失ってもクリーチャーとして解決される。
    702.103f:
      en: A bestowed Aura that comes off its host stays on the battlefield, and is a creature again.
      fr: Une aura issue de la grâce qui se détache de son porteur reste sur le champ de bataille et redevient une créature.
      ja: 授与されたオーラは、はずれても戦場に残り、クリーチャーに戻る。
    702.103a:
      en: Bestow is an alternative cost, available from any zone where you are allowed to cast the card.
      fr: La grâce est un coût alternatif, disponible depuis toute zone d'où vous avez le droit de lancer la carte.
      ja: 授与は代替コストで、そのカードを唱えられるどの領域からでも使える。
