# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
ascend:
  kind: KeywordAbility
  rules: [702.131]
  en: [{text: ascend, evidence: glossary 2026-08-07}]
  fr: [{text: ascension, evidence: card Twilight Prophet}]
  ja: [{text: 昇殿, reading: しょうでん, evidence: glossary 2026-01-16}]
  definition:
    en: If you control at least ten permanents, you receive the city's blessing, which improves certain cards.
    fr: Si vous contrôlez au moins dix permanents, vous recevez l'agrément de la cité, qui améliore certaines cartes.
    ja: パーマネントを10個以上コントロールしていれば、特定のカードを強化する都市の承認を得る。
  first_set: RIX
  appears_on: [creature, instant, sorcery, enchantment, artifact, land]
  related: [start-your-engines]
  abilities:
    on-spell:
      kind: spell-ability
      zones: [stack]
      rules: [702.131a]
      en: "On a spell: count as it resolves"
      fr: "Sur un sort : compter à la résolution"
      ja: 呪文の場合：解決時に数える
    on-permanent:
      kind: static-ability
      zones: [battlefield]
      rules: [702.131b]
      en: "On a permanent: count at all times"
      fr: "Sur un permanent : compter à tout moment"
      ja: パーマネントの場合：常に数える
  notes:
    kept:
      rules: [702.131a, 702.131b]
      en: You keep the city's blessing even if you drop below ten permanents.
      fr: Vous gardez l'agrément de la cité même si vous passez sous dix permanents.
      ja: パーマネントが10個を下回っても、都市の承認は失わない。
    needs-ascend:
      rules: [702.131a, 702.131b]
      en: "Ten permanents alone do nothing: you need a permanent or a resolving spell with ascend at that moment."
      fr: "Dix permanents ne suffisent pas : il faut à ce moment un permanent ou un sort qui se résout avec l'ascension."
      ja: パーマネント10個だけでは足りず、その時点で昇殿を持つパーマネントか解決中の呪文が必要である。
  explanations:
    702.131a:
      en: An instant or sorcery counts your permanents once, as it resolves. With at least ten, the city's blessing is yours for good.
      fr: Un éphémère ou un rituel compte vos permanents une fois, en se résolvant. Avec au moins dix, l'agrément de la cité vous est acquis.
      ja: インスタントやソーサリーは、解決時に１回だけあなたのパーマネントを数える。10個以上なら、以後ずっと都市の承認を持つ。
