# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
surveil:
  kind: KeywordAction
  core: true
  rules: [701.25]
  en: [{text: surveil, evidence: glossary 2026-08-07}]
  fr: [{text: surveiller, evidence: card Coin of Fate}]
  ja: [{text: 諜報, reading: ちょうほう, evidence: glossary 2026-01-16}]
  definition:
    en: To look at the top cards of one's library and keep each there or put it in the graveyard.
    fr: Regarder les cartes du dessus de sa bibliothèque et laisser chacune en place ou la mettre au cimetière.
    ja: ライブラリーの上のカードを見て、それぞれを上に残すか墓地に置くこと。
  related: [scry, mill]
  notes:
    not-milling:
      rules: [701.25a, 701.17a]
      en: Cards sent to the graveyard this way are not milled.
      fr: Les cartes envoyées ainsi au cimetière ne sont pas meulées.
      ja: これで墓地に置いたカードは、切削したことにならない。
    keep-all:
      rules: [701.25d]
      en: Abilities that watch for it trigger even if you keep every card.
      fr: Les capacités qui guettent cette action se déclenchent même si vous gardez toutes les cartes.
      ja: カードをすべて残しても、これを条件とする能力は誘発する。
  explanations:
    701.25a:
      en: You see all N cards, then send any to the graveyard and reorder those kept. None can go to the bottom.
      fr: Vous voyez les N cartes, puis en envoyez à volonté au cimetière et réordonnez celles qui restent. Aucune ne peut aller au-dessous.
      ja: N枚のカードを見てから好きなだけ墓地に置き、残りを並べ替える。一番下には置けない。
