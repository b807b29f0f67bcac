# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
skulk:
  kind: KeywordAbility
  rules: [702.118]
  en: [{text: skulk, evidence: glossary 2026-08-07}]
  fr: [{text: furtivité, evidence: card Time Beetle}]
  ja: [{text: 潜伏, reading: せんぷく, evidence: glossary 2026-01-16}]
  definition:
    en: Only creatures whose power is no higher than this creature's can block it.
    fr: Seules les créatures dont la force ne dépasse pas celle de cette créature peuvent la bloquer.
    ja: パワーがこのクリーチャー以下のクリーチャーだけが、これをブロックできる。
  first_set: SOI
  appears_on: [creature]
  related: [menace]
  abilities:
    evasion:
      kind: static-ability
      zones: [battlefield]
      rules: [702.118a, 702.118b]
      en: Slip past stronger creatures
      fr: Éviter les créatures plus puissantes
      ja: より強いクリーチャーをすり抜ける
  notes:
    equal-power:
      rules: [702.118b]
      en: A creature of equal power can block.
      fr: Une créature de force égale peut bloquer.
      ja: パワーが等しいクリーチャーはブロックできる。
    checked-once:
      rules: [509.1b]
      en: Changing power afterwards does not stop a creature from continuing to block.
      fr: Modifier la force après coup n'empêche pas une créature de continuer à bloquer.
      ja: 後からパワーを変えても、クリーチャーはブロックしたままである。
  explanations:
    702.118b:
      en: "Compare power as blockers are declared: a creature stronger than the attacker with skulk may not block it."
      fr: "Comparez la force quand les bloqueurs sont déclarés : une créature plus puissante que l'attaquant avec la furtivité ne peut pas le bloquer."
      ja: ブロック・クリーチャーの指定時にパワーを比べる。潜伏を持つ攻撃クリーチャーより強いクリーチャーは、それをブロックできない。
