# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
scry:
  kind: KeywordAction
  core: true
  rules: [701.22]
  en: [{text: scry, evidence: glossary 2026-08-07}]
  fr: [{text: regard, evidence: card Quandrix Campus}]
  ja: [{text: 占術, reading: せんじゅつ, evidence: glossary 2026-01-16}]
  definition:
    en: To look at the top cards of one's library and send each to the top or the bottom.
    fr: Regarder les cartes du dessus de sa bibliothèque et placer chacune au-dessus ou au-dessous.
    ja: ライブラリーの上のカードを見て、それぞれを上か下に振り分けること。
  related: [surveil, fateseal]
  notes:
    zero:
      rules: [701.22b]
      en: With a value of 0, nothing triggers.
      fr: Avec une valeur de 0, rien ne se déclenche.
      ja: 値が0なら、何も誘発しない。
    all-at-once:
      rules: [701.22a]
      en: You see all the cards before placing any.
      fr: Vous voyez toutes les cartes avant d'en placer.
      ja: カードをすべて見てから、置き場所を決める。
  explanations:
    701.22a:
      en: You divide the N cards as you like between the top and bottom of your library, and order each group.
      fr: Vous répartissez les N cartes à votre gré entre le dessus et le dessous de votre bibliothèque, et ordonnez chaque groupe.
      ja: N枚のカードをライブラリーの上と下に自由に分け、それぞれの順番も決める。
