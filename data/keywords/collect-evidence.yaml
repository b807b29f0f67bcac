# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
collect-evidence:
  kind: KeywordAction
  rules: [701.59]
  en: [{text: collect evidence, evidence: glossary 2026-08-07}]
  fr: [{text: rassembler des preuves, evidence: card Deadly Cover-Up}]
  ja: [{text: 証拠収集, reading: しょうこしゅうしゅう, evidence: glossary 2026-01-16}]
  definition:
    en: To exile cards from your graveyard whose mana values total at least N.
    fr: Exiler de votre cimetière des cartes dont les valeurs de mana totalisent au moins N.
    ja: マナ総量の合計がN以上になるように、自分の墓地のカードを追放すること。
  related: [forage, delve]
  notes:
    may-exceed:
      rules: [701.59a]
      en: You may exile more than is needed.
      fr: Vous pouvez exiler plus que nécessaire.
      ja: 必要以上に追放してもよい。
    no-partial:
      rules: [701.59b]
      en: If the total falls short, you cannot do it even in part.
      fr: Si le total est insuffisant, vous ne pouvez pas le faire, même en partie.
      ja: 合計が足りなければ、一部だけ行うこともできない。
  explanations:
    701.59a:
      en: N is a minimum for the sum of the mana values, not a number of cards.
      fr: N est un minimum pour la somme des valeurs de mana, pas un nombre de cartes.
      ja: Nはマナ総量の合計の下限であり、カードの枚数ではない。
