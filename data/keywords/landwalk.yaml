# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
landwalk:
  kind: KeywordAbility
  rules: [702.14]
  en: [{text: landwalk, evidence: glossary 2026-08-07}]
  fr: [{text: traversée, evidence: card Zombie Musher}]
  ja: [{text: 土地渡り, reading: とちわたり, evidence: glossary 2026-01-16}]
  definition:
    en: The creature cannot be blocked if the defending player controls a land of the stated kind.
    fr: La créature ne peut pas être bloquée si le joueur défenseur contrôle un terrain de la sorte indiquée.
    ja: 防御プレイヤーが指定の土地をコントロールしていれば、そのクリーチャーはブロックされない。
  first_set: LEA
  appears_on: [creature]
  related: [islandwalk, nonbasic-landwalk]
  abilities:
    unblockable:
      kind: static-ability
      zones: [battlefield]
      rules: [702.14b, 702.14c]
      en: Cannot be blocked if the land is present
      fr: Ne peut pas être bloquée si le terrain est présent
      ja: 該当する土地があればブロックされない
  notes:
    defender-only:
      rules: [702.14c]
      en: Only the defending player's lands count, never yours.
      fr: Seuls les terrains du joueur défenseur comptent, jamais les vôtres.
      ja: 数えるのは防御プレイヤーの土地だけで、自分のものは関係ない。
    no-cancelling:
      rules: [702.14d]
      en: Having the same ability does not let a creature block it.
      fr: Avoir la même capacité ne permet pas à une créature de la bloquer.
      ja: 同じ能力を持つクリーチャーでも、ブロックできるようにはならない。
  explanations:
    702.14c:
      en: A single matching land on the defending player's side forbids blocking the creature. The match may depend on a subtype, a type or a supertype.
      fr: Un seul terrain correspondant chez le joueur défenseur interdit de bloquer la créature. Le critère peut porter sur un sous-type, un type ou un super-type.
      ja: 防御プレイヤー側に該当する土地があるだけで、そのクリーチャーはブロックされない。条件にはサブタイプ、タイプ、特殊タイプが使われる。
