# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
tiered:
  kind: KeywordAbility
  rules: [702.183]
  en: [{text: tiered, evidence: glossary 2026-08-07}]
  fr: [{text: paliers, evidence: model}]
  ja: [{text: 段階, reading: だんかい, evidence: glossary 2026-01-16}]
  definition:
    en: Choose a single mode of the spell and pay the additional cost printed beside it.
    fr: Choisissez un seul mode du sort et payez le coût supplémentaire imprimé à côté.
    ja: 呪文のモードを１つだけ選び、その横に書かれた追加コストを支払う。
  first_set: FIN
  appears_on: [instant, sorcery]
  related: [spree]
  abilities:
    mode:
      kind: static-ability
      zones: [stack]
      rules: [702.183a]
      en: Pay for the chosen mode
      fr: Payer le mode choisi
      ja: 選んだモードの分を支払う
  notes:
    single-mode:
      rules: [702.183a]
      en: A costlier mode does not include the cheaper ones.
      fr: Un mode plus cher n'inclut pas les moins chers.
      ja: 高いモードを選んでも、安いものは含まれない。
    mana-value:
      rules: [118.8d]
      en: The mode's cost is not part of the mana value.
      fr: Le coût du mode ne fait pas partie de la valeur de mana.
      ja: モードのコストはマナ総量に含まれない。
  explanations:
    702.183a:
      en: The spell takes a single mode, whose price is an additional cost on top of the mana cost.
      fr: Le sort prend un seul mode, dont le prix est un coût supplémentaire en plus du coût de mana.
      ja: 呪文のモードは１つだけで、その代価はマナ・コストに上乗せされる追加コストである。
