# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
mayhem:
  kind: KeywordAbility
  rules: [702.187]
  en: [{text: mayhem, evidence: glossary 2026-08-07}]
  fr: [{text: désordre, evidence: card Spider-Islanders}]
  ja: [{text: 大混乱, reading: だいこんらん, evidence: glossary 2026-01-16}]
  definition:
    en: On the turn you discard the card, you may cast it from your graveyard for its mayhem cost.
    fr: Le tour où vous vous défaussez de la carte, vous pouvez la lancer depuis votre cimetière pour son coût de désordre.
    ja: カードを捨てたターンの間、墓地から大混乱コストで唱えられる。
  first_set: SPM
  appears_on: [creature, sorcery]
  related: [madness, flashback]
  abilities:
    from-graveyard:
      kind: static-ability
      zones: [graveyard]
      rules: [702.187a, 702.187b]
      en: Cast it from the graveyard
      fr: La lancer depuis le cimetière
      ja: 墓地から唱える
  notes:
    normal-timing:
      rules: [702.187b, 117.1a]
      en: Unlike madness, it does not change when the spell can be cast.
      fr: Contrairement à la folie, il ne change pas le moment où le sort peut être lancé.
      ja: マッドネスと違い、呪文を唱えられるタイミングは変わらない。
    not-exiled:
      rules: [702.187b]
      en: Unlike flashback, it does not exile the card afterwards.
      fr: Contrairement au flashback, il n'exile pas la carte ensuite.
      ja: フラッシュバックと違い、その後カードを追放しない。
    without-cost:
      rules: [702.187c]
      en: With no cost printed after the keyword, you may play the card from your graveyard as usual, even if it is a land.
      fr: Sans coût imprimé après le mot-clé, vous pouvez jouer la carte depuis votre cimetière de la façon habituelle, même si c'est un terrain.
      ja: キーワードの後にコストが書かれていなければ、土地であっても、そのカードを墓地から通常の方法でプレイできる。
  explanations:
    702.187b:
      en: This alternative cost is available from the graveyard, but only if you yourself discarded the card in the current turn.
      fr: Ce coût alternatif est disponible depuis le cimetière, mais seulement si vous vous êtes vous-même défaussé de la carte pendant le tour en cours.
      ja: この代替コストは墓地から使えるが、現在のターンに自分でそのカードを捨てた場合に限る。
