# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
absorb:
  kind: KeywordAbility
  rules: [702.64]
  en: [{text: absorb, evidence: glossary 2026-08-07}]
  fr: [{text: absorption, evidence: card Lymph Sliver}]
  ja: [{text: 吸収, reading: きゅうしゅう, evidence: glossary 2026-01-16}]
  definition:
    en: Each time a source would deal damage to the creature, N of it is prevented.
    fr: Chaque fois qu'une source devrait infliger des blessures à la créature, N d'entre elles sont prévenues.
    ja: 発生源がそのクリーチャーにダメージを与えるたび、そのうちN点を軽減する。
  first_set: FUT
  appears_on: [creature]
  related: [protection]
  abilities:
    prevent:
      kind: static-ability
      zones: [battlefield]
      rules: [702.64a]
      en: Prevent N damage
      fr: Prévenir N blessures
      ja: ダメージをN点軽減する
  notes:
    each-source:
      rules: [702.64b]
      en: Against two creatures at once, it prevents N damage from each.
      fr: Face à deux créatures à la fois, elle prévient N blessures de chacune.
      ja: 同時に２体のクリーチャーを相手にすると、それぞれのダメージをN点ずつ軽減する。
    never-used-up:
      rules: [702.64b]
      en: "It is never used up: it applies again to later damage in the same turn."
      fr: "Elle ne s'use pas : elle s'applique de nouveau aux blessures suivantes du même tour."
      ja: 使い切ることはなく、同じターンのその後のダメージにも再び適用される。
  explanations:
    702.64a:
      en: A static ability prevents up to N of the damage from any source to this creature, in combat or not.
      fr: Une capacité statique prévient jusqu'à N des blessures de toute source à cette créature, en combat ou non.
      ja: 戦闘かどうかを問わず、発生源からこのクリーチャーへのダメージを最大N点軽減する常在型能力である。
