# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
search:
  kind: KeywordAction
  core: true
  rules: [701.23]
  en: [{text: search, evidence: glossary 2026-08-07}]
  fr: [{text: chercher, evidence: card Roamer's Routine}]
  ja: [{text: 探す, reading: さがす, evidence: glossary 2026-01-16}]
  definition:
    en: To go through a zone for a card that fits a description.
    fr: Parcourir une zone pour y trouver une carte répondant à une description.
    ja: 条件に合うカードを求めて領域の中を調べること。
  related: [shuffle, reveal]
  notes:
    may-fail:
      rules: [701.23b, 701.23d]
      en: In a library, you may decline to find a card of a stated kind. If any card will do, you must find it.
      fr: Dans une bibliothèque, vous pouvez ne pas trouver une carte d'un genre précis. Si toute carte convient, vous devez la trouver.
      ja: ライブラリーでは、性質が指定されたカードは見つけなくてもよい。どのカードでもよい場合は、必ず見つける。
    not-revealed:
      rules: [701.23e]
      en: You reveal what you find only if told to.
      fr: Vous ne révélez votre trouvaille que si on vous le demande.
      ja: 見つけたものを公開するのは、指示がある場合だけである。
  explanations:
    701.23a:
      en: You get to see the whole zone, even if it is normally secret.
      fr: Vous voyez toute la zone, même si elle est normalement secrète.
      ja: 通常は見られない領域でも、その全体を見られる。
