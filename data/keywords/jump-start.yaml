# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
jump-start:
  kind: KeywordAbility
  rules: [702.133]
  en: [{text: jump-start, evidence: glossary 2026-08-07}]
  fr: [{text: relancez, evidence: card Start the TARDIS}]
  ja: [{text: 再活, reading: さいかつ, evidence: glossary 2026-01-16}]
  definition:
    en: Cast it from your graveyard by paying its usual cost and discarding a card. It is then exiled.
    fr: Lancez-la depuis votre cimetière en payant son coût habituel et en vous défaussant d'une carte. Elle est ensuite exilée.
    ja: 通常のコストを支払い、カード1枚を捨てて墓地から唱える。その後、それは追放される。
  first_set: GRN
  appears_on: [instant, sorcery]
  related: [flashback, retrace]
  abilities:
    from-graveyard:
      kind: static-ability
      zones: [graveyard]
      rules: [702.133a]
      en: Cast it from the graveyard
      fr: La lancer depuis le cimetière
      ja: 墓地から唱える
    then-exile:
      kind: static-ability
      zones: [stack]
      rules: [702.133a]
      en: Exile it as it leaves the stack
      fr: L'exiler quand elle quitte la pile
      ja: スタックを離れる際に追放する
  notes:
    mana-still-due:
      rules: [702.133a]
      en: "Discarding is an additional cost: you still pay the mana."
      fr: "Se défausser est un coût supplémentaire : vous payez quand même le mana."
      ja: 捨てることは追加コストであり、マナも支払う。
    always-exiled:
      rules: [702.133a]
      en: The card is exiled even if the spell is countered.
      fr: La carte est exilée même si le sort est contrecarré.
      ja: 呪文が打ち消されても、カードは追放される。
  explanations:
    702.133a:
      en: The instant or sorcery may be cast from the graveyard if you also discard any card. However it then leaves the stack, it is exiled.
      fr: L'éphémère ou le rituel peut être lancé depuis le cimetière si vous vous défaussez en plus d'une carte quelconque. De quelque façon qu'il quitte ensuite la pile, il est exilé.
      ja: 任意のカードを追加で捨てれば、そのインスタントやソーサリーを墓地から唱えられる。その後どのようにスタックを離れても追放される。
