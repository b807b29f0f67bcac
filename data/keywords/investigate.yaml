# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
investigate:
  kind: KeywordAction
  rules: [701.16]
  en: [{text: investigate, evidence: glossary 2026-08-07}]
  fr: [{text: enquêter, evidence: card Magnifying Glass}]
  ja: [{text: 調査, reading: ちょうさ, evidence: glossary 2026-01-16}]
  definition:
    en: To create a Clue, an artifact token that you can sacrifice for {2} to draw a card.
    fr: Créer un indice, un jeton d'artefact que vous pouvez sacrifier pour {2} afin de piocher une carte.
    ja: 手掛かりを生成すること。これは{2}で生け贄に捧げるとカードを引けるアーティファクト・トークンである。
  related: [create]
  notes:
    no-tap:
      rules: [111.10f]
      en: A Clue works even while tapped.
      fr: Un indice fonctionne même engagé.
      ja: 手掛かりはタップ状態でも使える。
    other-sacrifice:
      rules: [111.10f]
      en: Sacrificing it for something else draws no card.
      fr: Le sacrifier pour autre chose ne fait pas piocher de carte.
      ja: 別の目的で生け贄に捧げても、カードは引けない。
  explanations:
    701.16a:
      en: The action only makes the token; drawing is a separate ability, paid for later.
      fr: L'action ne donne que le jeton ; piocher relève d'une capacité distincte, payée plus tard.
      ja: この処理はトークンを出すだけで、引くのは後で支払う別の能力である。
