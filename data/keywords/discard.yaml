# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
discard:
  kind: KeywordAction
  core: true
  rules: [701.9]
  en: [{text: discard, evidence: glossary 2026-08-07}]
  fr:
    - {text: se défausser, evidence: card Romantic Rendezvous}
    - {text: défausser, evidence: card Romantic Rendezvous}
  ja: [{text: 捨てる, reading: すてる, evidence: glossary 2026-01-16}]
  definition:
    en: To move a card from your hand to your graveyard.
    fr: Mettre une carte de votre main dans votre cimetière.
    ja: 手札のカードを自分の墓地へ移すこと。
  related: [mill, madness]
  notes:
    who-chooses:
      rules: [701.9b]
      en: The player who discards picks the card, except where told otherwise.
      fr: Le joueur qui se défausse choisit la carte, sauf indication contraire.
      ja: 特に指示がなければ、捨てるプレイヤーがカードを選ぶ。
    not-dying:
      rules: [701.9a, 700.4]
      en: A discarded creature card does not die.
      fr: Une carte de créature défaussée ne meurt pas.
      ja: 捨てられたクリーチャー・カードは、死亡したことにならない。
  explanations:
    701.9a:
      en: Only a card in a hand can be discarded, and it goes to its owner's graveyard.
      fr: Seule une carte en main peut être défaussée, et elle va au cimetière de son propriétaire.
      ja: 捨てられるのは手札のカードだけで、行き先はオーナーの墓地である。
