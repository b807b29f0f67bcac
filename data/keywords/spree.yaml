# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
spree:
  kind: KeywordAbility
  rules: [702.172]
  en: [{text: spree, evidence: glossary 2026-08-07}]
  fr: [{text: impétuosité, evidence: card Unfortunate Accident}]
  ja: [{text: 放題, reading: ほうだい, evidence: glossary 2026-01-16}]
  definition:
    en: Choose at least one of the spell's modes, and pay the additional cost shown for each.
    fr: Choisissez au moins un des modes du sort, et payez le coût supplémentaire indiqué pour chacun.
    ja: 呪文のモードを少なくとも１つ選び、それぞれに書かれた追加コストを支払う。
  first_set: OTJ
  appears_on: [instant, sorcery]
  related: [tiered, escalate]
  abilities:
    modes:
      kind: static-ability
      zones: [stack]
      rules: [702.172a]
      en: Pay for each mode
      fr: Payer chaque mode
      ja: モードごとに支払う
  notes:
    free-casting:
      rules: [702.172a, 118.9d]
      en: Even if the mana cost is waived, you pay for the modes.
      fr: Même dispensé du coût de mana, vous payez les modes.
      ja: マナ・コストが免除されても、モードの分は支払う。
    no-repeats:
      rules: [700.2d]
      en: You cannot choose the same mode again.
      fr: Vous ne pouvez pas choisir de nouveau le même mode.
      ja: 同じモードを重ねて選ぶことはできない。
  explanations:
    702.172a:
      en: A spell with spree needs at least one mode. Each chosen mode brings its own additional cost.
      fr: Un sort avec l'impétuosité exige au moins un mode. Chaque mode choisi apporte son propre coût supplémentaire.
      ja: 放題を持つ呪文にはモードが少なくとも１つ必要である。選んだ各モードに固有の追加コストがかかる。
