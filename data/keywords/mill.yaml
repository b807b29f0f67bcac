# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
mill:
  kind: KeywordAction
  core: true
  rules: [701.17]
  en: [{text: mill, evidence: glossary 2026-08-07}]
  fr: [{text: meuler, evidence: card Ainok Wayfarer}]
  ja: [{text: 切削, reading: せっさく, evidence: glossary 2026-01-16}]
  definition:
    en: To move a given number of cards straight from the top of one's library to one's graveyard.
    fr: Faire passer un nombre donné de cartes du dessus de sa bibliothèque directement à son cimetière.
    ja: 自分のライブラリーの上から、指定された枚数のカードをそのまま墓地へ移すこと。
  related: [surveil, discard]
  notes:
    short-library:
      rules: [701.17b]
      en: A library that is too short is simply emptied; that alone does not make you lose.
      fr: Une bibliothèque trop courte est simplement vidée ; cela seul ne vous fait pas perdre.
      ja: ライブラリーが足りなければ空になるだけで、それだけでは敗北しない。
    as-a-cost:
      rules: [701.17b]
      en: As a cost or an option, it requires the full number of cards.
      fr: Comme coût ou comme option, cela exige le nombre complet de cartes.
      ja: コストや任意の処理としては、指定の枚数のカードが必要である。
  explanations:
    701.17a:
      en: The cards come off the top with no choice, and are neither drawn nor discarded.
      fr: Les cartes sont prises du dessus sans choix, et ne sont ni piochées ni défaussées.
      ja: カードは選択の余地なく上から移り、引いたことにも捨てたことにもならない。
