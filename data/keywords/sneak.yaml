# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
sneak:
  kind: KeywordAbility
  rules: [702.190]
  en: [{text: sneak, evidence: glossary 2026-08-07}]
  fr: [{text: faufilement, evidence: model}]
  ja: [{text: 隠密, reading: おんみつ, evidence: model}]
  definition:
    en: In your declare blockers step, you may cast this spell for its sneak cost by returning an unblocked creature of yours to its owner's hand. A creature cast this way enters tapped and attacking.
    fr: À votre étape de déclaration des bloqueurs, vous pouvez lancer ce sort pour son coût de faufilement en renvoyant une de vos créatures non bloquées dans la main de son propriétaire. Une créature lancée ainsi arrive engagée et attaquante.
    ja: 自分のブロック・クリーチャー指定ステップに、ブロックされていない自分のクリーチャーをオーナーの手札に戻し、この呪文を隠密コストで唱えてもよい。こうして唱えたクリーチャーは、タップ状態かつ攻撃している状態で出る。
  related: [ninjutsu, web-slinging]
  abilities:
    alternative-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.190a]
      en: Cast in place of an attacker
      fr: Lancer à la place d'un attaquant
      ja: 攻撃中のものと入れ替えて唱える
  notes:
    is-cast:
      rules: [702.190a]
      en: Unlike ninjutsu, it casts a spell, which can be countered as such.
      fr: Contrairement au ninjutsu, il fait lancer un sort, qui peut être contrecarré comme tel.
      ja: 忍術と違って呪文を唱えるので、普通に打ち消されうる。
    same-defender:
      rules: [702.190b]
      en: The newcomer attacks whatever the returned creature was attacking.
      fr: La nouvelle venue attaque ce que la créature renvoyée attaquait.
      ja: 新たに出たものは、戻したクリーチャーが攻撃していた先を攻撃する。
  explanations:
    702.190a:
      en: This alternative cost includes returning an unblocked creature of yours to hand. It is available only in your declare blockers step, with instant timing.
      fr: Ce coût alternatif comprend le renvoi en main d'une de vos créatures non bloquées. Il n'est disponible qu'à votre étape de déclaration des bloqueurs, comme un éphémère.
      ja: この代替コストには、ブロックされていない自分のクリーチャーを手札に戻すことが含まれる。自分のブロック・クリーチャー指定ステップにのみ、インスタントのタイミングで使える。
