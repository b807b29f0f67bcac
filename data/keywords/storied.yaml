# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
storied:
  kind: KeywordAbility
  rules: [702.195]
  en: [{text: storied, evidence: glossary 2026-08-07}]
  fr: [{text: légende vivante, evidence: model}]
  ja: [{text: 物語, reading: ものがたり, evidence: model}]
  definition:
    en: Once you control at least three permanents that are each legendary, an artifact or a Saga, you get an enduring story, which other abilities look for.
    fr: Dès que vous contrôlez au moins trois permanents dont chacun est légendaire, un artefact ou une saga, vous obtenez un récit durable, que d'autres capacités vérifient.
    ja: 伝説、アーティファクト、英雄譚のいずれかであるパーマネントを３つ以上コントロールすると、他の能力が参照する「不朽の物語」を得る。
  related: [ascend]
  abilities:
    story:
      kind: static-ability
      zones: [battlefield]
      rules: [702.195a]
      en: Get an enduring story
      fr: Obtenir un récit durable
      ja: 不朽の物語を得る
  notes:
    never-lost:
      rules: [702.195a]
      en: You keep the story even if you lose the permanents.
      fr: Vous gardez le récit même si vous perdez les permanents.
      ja: パーマネントを失っても、不朽の物語は残る。
    counted-once:
      rules: [702.195a]
      en: A legendary artifact counts only once.
      fr: Un artefact légendaire ne compte qu'une fois.
      ja: 伝説のアーティファクトでも、数えるのは一度だけである。
  explanations:
    702.195a:
      en: This static ability watches for at least three qualifying permanents under your control, in any mix. The designation comes at once and lasts all game.
      fr: Cette capacité statique vérifie que vous contrôlez au moins trois permanents adéquats, quelle que soit la combinaison. La désignation vient aussitôt et dure toute la partie.
      ja: この常在型能力は、該当するパーマネントを組み合わせを問わず３つ以上コントロールしているかを見る。記号は即座に得られ、ゲームの間ずっと続く。
