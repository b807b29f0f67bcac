# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
affinity:
  kind: KeywordAbility
  rules: [702.41]
  en: [{text: affinity, evidence: glossary 2026-08-07}]
  fr: [{text: affinité, evidence: card The Dalek Emperor}]
  ja: [{text: 親和, reading: しんわ, evidence: glossary 2026-01-16}]
  definition:
    en: The spell is {1} cheaper for each permanent of the stated kind that you control.
    fr: Le sort est moins cher de {1} par permanent de la sorte indiquée que vous contrôlez.
    ja: あなたがコントロールする指定の種類のパーマネント１つごとに、呪文が{1}安くなる。
  first_set: MRD
  appears_on: [creature, artifact, instant, sorcery, enchantment]
  related: [improvise, convoke]
  abilities:
    reduce:
      kind: static-ability
      zones: [stack]
      rules: [702.41a]
      en: Reduce the spell's cost
      fr: Réduire le coût du sort
      ja: 呪文のコストを減らす
  notes:
    generic-only:
      rules: [702.41a, 118.7a]
      en: Only generic mana is removed; colored mana must still be paid.
      fr: Seul le mana générique est retiré ; le mana coloré reste à payer.
      ja: 減るのは不特定マナだけで、色マナは支払う必要がある。
    mana-value:
      rules: [702.41a, 202.3]
      en: The discount leaves the spell's mana value unchanged.
      fr: La réduction ne change pas la valeur de mana du sort.
      ja: 安くなっても呪文のマナ総量は変わらない。
  explanations:
    702.41a:
      en: While casting the spell, count what you control that fits the description, and subtract that much generic mana from the cost.
      fr: En lançant le sort, comptez ce que vous contrôlez qui répond à la description, et retirez autant de mana générique du coût.
      ja: 呪文を唱える際、あなたがコントロールする該当のものを数え、その数だけコストから不特定マナを引く。
