# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
foretell:
  kind: KeywordAbility
  rules: [702.143]
  en: [{text: foretell, evidence: glossary 2026-08-07}]
  fr:
    - {text: prédiction, evidence: card Glorious Protector}
    - {text: prédire, evidence: card Dream Devourer}
  ja: [{text: 予顕, reading: よげん, evidence: glossary 2026-01-16}]
  definition:
    en: On your turn, pay {2} to exile the card from your hand face down. From the next turn on, you may cast it for its foretell cost.
    fr: À votre tour, payez {2} pour exiler la carte de votre main face cachée. Dès le tour suivant, vous pouvez la lancer pour son coût de prédiction.
    ja: 自分のターンに{2}を支払い、手札のカードを裏向きで追放する。次のターン以降、予顕コストで唱えられる。
  first_set: KHM
  appears_on: [creature, instant, sorcery, artifact]
  related: [plot, suspend]
  abilities:
    exile-for-later:
      kind: static-ability
      zones: [hand]
      rules: [702.143a]
      en: Exile it now, cast it later
      fr: L'exiler, puis la lancer plus tard
      ja: 追放しておき、後で唱える
  notes:
    special-action:
      rules: [702.143b]
      en: "Exiling the card is a special action: nobody can respond."
      fr: "Exiler la carte est une action spéciale : personne ne peut y répondre."
      ja: カードの追放は特別な処理であり、誰も対応できない。
    sorcery-timing:
      rules: [117.1a]
      en: A sorcery still has to wait for your main phase and an empty stack.
      fr: Un rituel doit toujours attendre votre phase principale et une pile vide.
      ja: ソーサリーは通常どおり、自分のメイン・フェイズでスタックが空になるのを待つ必要がある。
  explanations:
    702.143a:
      en: Exiling the card only takes priority on your own turn, and {2}. The foretell cost is an alternative cost, available once that turn is over.
      fr: Pour exiler la carte, il suffit d'avoir la priorité à votre tour, et {2}. Le coût de prédiction est un coût alternatif, disponible une fois ce tour fini.
      ja: カードの追放には、自分のターンの優先権と{2}があればよい。予顕コストは代替コストで、そのターンが終わってから使える。
