# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
flashback:
  kind: KeywordAbility
  rules: [702.34]
  en: [{text: flashback, evidence: glossary 2026-08-07}]
  fr: [{text: flashback, evidence: card Secrets of the Key}]
  ja: [{text: フラッシュバック, reading: ふらっしゅばっく, evidence: glossary 2026-01-16}]
  definition:
    en: You may cast the card from your graveyard for its flashback cost. It is then exiled.
    fr: Vous pouvez lancer la carte depuis votre cimetière pour son coût de flashback. Elle est ensuite exilée.
    ja: 墓地からフラッシュバック・コストでカードを唱えられる。その後、それは追放される。
  first_set: ODY
  appears_on: [instant, sorcery]
  related: [jump-start, harmonize]
  abilities:
    from-graveyard:
      kind: static-ability
      zones: [graveyard]
      rules: [702.34a]
      en: Cast it from the graveyard
      fr: La lancer depuis le cimetière
      ja: 墓地から唱える
    then-exile:
      kind: static-ability
      zones: [stack]
      rules: [702.34a]
      en: Exile it as it leaves the stack
      fr: L'exiler quand elle quitte la pile
      ja: スタックを離れる際に追放する
  notes:
    always-exiled:
      rules: [702.34a]
      en: The card is exiled even if the spell is countered.
      fr: La carte est exilée même si le sort est contrecarré.
      ja: 呪文が打ち消されても、カードは追放される。
    sorcery-timing:
      rules: [117.1a]
      en: A sorcery still has to wait for your main phase and an empty stack.
      fr: Un rituel doit toujours attendre votre phase principale et une pile vide.
      ja: ソーサリーは通常どおり、自分のメイン・フェイズでスタックが空になるのを待つ必要がある。
  explanations:
    702.34a:
      en: Flashback lets you cast an instant or sorcery from your graveyard for another cost. Cast that way, it ends in exile however it leaves the stack.
      fr: Le flashback permet de lancer un éphémère ou un rituel depuis votre cimetière pour un autre coût. Ainsi lancé, il finit en exil, quelle que soit sa façon de quitter la pile.
      ja: フラッシュバックは、墓地のインスタントやソーサリーを別のコストで唱えられるようにする。そう唱えた呪文は、どのようにスタックを離れても追放される。
