# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
abandon:
  kind: KeywordAction
  rules: [701.33]
  en: [{text: abandon, evidence: glossary 2026-08-07}]
  fr: [{text: abandonner, evidence: card Reality Is Mine to Control}]
  ja: [{text: 破棄, reading: はき, evidence: glossary 2026-01-16}]
  definition:
    en: To end an ongoing scheme, which goes back under the scheme deck.
    fr: Mettre fin à une machination continue, qui retourne sous le deck de machinations.
    ja: 持続計略を終わらせ、計略デッキの下に戻すこと。
  related: [set-in-motion, scheme]
  notes:
    ongoing-only:
      rules: [701.33a]
      en: A scheme that is not ongoing is never abandoned.
      fr: Une machination qui n'est pas continue n'est jamais abandonnée.
      ja: 持続でない計略が破棄されることはない。
    can-return:
      rules: [701.33b]
      en: The card skips the graveyard, so it can come up again.
      fr: La carte ne va pas au cimetière et peut donc ressortir.
      ja: カードは墓地へ行かないので、再びめくれることがある。
  explanations:
    701.33b:
      en: The abandoned card ends face down, beneath the other schemes of its owner.
      fr: La carte abandonnée finit face cachée, sous les autres machinations de son propriétaire.
      ja: 破棄されたカードは裏向きになり、オーナーの他の計略の下に置かれる。
