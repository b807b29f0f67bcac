# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
suspend:
  kind: KeywordAbility
  rules: [702.62]
  en: [{text: suspend, evidence: glossary 2026-08-07}]
  fr: [{text: suspension, evidence: card Ecstatic Beauty}]
  ja: [{text: 待機, reading: たいき, evidence: glossary 2026-01-16}]
  definition:
    en: Pay to exile this card from your hand with N time counters, and remove 1 at each of your upkeeps. When the last goes, you may cast it for free, with haste if it is a creature.
    fr: Payez pour exiler cette carte de votre main avec N marqueurs « temps », et retirez-en 1 à chacun de vos entretiens. Quand le dernier part, vous pouvez la lancer gratuitement, avec la célérité si c'est une créature.
    ja: 支払ってこのカードを時間カウンターN個とともに手札から追放し、自分のアップキープごとに１個取り除く。なくなったら無償で唱えてもよく、クリーチャーなら速攻を得る。
  first_set: TSP
  appears_on: [creature, sorcery, instant, artifact, enchantment]
  related: [plot, vanishing]
  abilities:
    exile:
      kind: static-ability
      zones: [hand]
      rules: [702.62a]
      en: Exile it with counters
      fr: L'exiler avec des marqueurs
      ja: カウンターを置いて追放する
    countdown:
      kind: triggered-ability
      zones: [exile]
      rules: [702.62a]
      en: Remove a time counter at your upkeep
      fr: Retirer un marqueur « temps » à votre entretien
      ja: 自分のアップキープに時間カウンターを取り除く
    play:
      kind: triggered-ability
      zones: [exile]
      rules: [702.62a]
      en: Play it for free
      fr: La jouer gratuitement
      ja: 無償でプレイする
  notes:
    not-casting:
      rules: [702.62a, 116.2f]
      en: Exiling the card follows its usual timing, but is not casting it and does not use the stack.
      fr: Exiler la carte suit son moment habituel, mais ce n'est pas la lancer et cela n'utilise pas la pile.
      ja: カードの追放は通常のタイミングに従うが、唱えることではなく、スタックも使わない。
    now-or-never:
      rules: [702.62a]
      en: If you decline when the last counter goes, the card stays exiled with no later chance.
      fr: Si vous refusez quand le dernier marqueur part, la carte reste exilée sans autre occasion.
      ja: 最後のカウンターがなくなったときに見送ると、カードは追放されたままで、次の機会はない。
  explanations:
    702.62a:
      en: "A static ability lets you exile the card with time counters. Two triggered abilities follow: the first counts down at your upkeep, the second lets you play it for free when none remain. A creature gets haste while you control it."
      fr: "Une capacité statique permet d'exiler la carte avec des marqueurs « temps ». Deux capacités déclenchées suivent : la première décompte à votre entretien, la seconde permet de la jouer gratuitement quand il n'en reste plus. Une créature a la célérité tant que vous la contrôlez."
      ja: 常在型能力で、カードを時間カウンターとともに追放できる。２つの誘発型能力が続き、一方は自分のアップキープに数を減らし、他方はなくなったときに無償でプレイさせる。クリーチャーは、コントロールしている間は速攻を持つ。
