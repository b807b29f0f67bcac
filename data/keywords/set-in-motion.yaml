# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
set-in-motion:
  kind: KeywordAction
  rules: [701.32]
  en: [{text: set in motion, evidence: glossary 2026-08-07}]
  fr: [{text: mettre à exécution, evidence: card I Will Savor Your Agony}]
  ja: [{text: 実行中にする, reading: じっこうちゅうにする, evidence: glossary 2026-01-16}]
  definition:
    en: To put your next scheme face up, so that it acts.
    fr: Mettre votre prochaine machination face visible, pour qu'elle agisse.
    ja: 次の計略を表向きにして、働かせること。
  related: [abandon, scheme]
  notes:
    archenemy-only:
      rules: [701.32a]
      en: Nobody but the archenemy can do it.
      fr: Seul l'archennemi peut le faire.
      ja: これを行えるのは魔王だけである。
    in-sequence:
      rules: [701.32c]
      en: Several schemes are handled in sequence, never together.
      fr: Plusieurs machinations se traitent successivement, jamais ensemble.
      ja: 複数の計略は、同時ではなく順に処理する。
  explanations:
    701.32b:
      en: The action counts even for a scheme that is already face up.
      fr: L'action compte même pour une machination déjà face visible.
      ja: すでに表向きの計略でも、この処理を行ったことになる。
