# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
convert:
  kind: KeywordAction
  rules: [701.28]
  en: [{text: convert, evidence: glossary 2026-08-07}]
  fr: [{text: convertir, evidence: model}]
  ja: [{text: トランスフォーム, reading: とらんすふぉーむ, evidence: glossary 2026-01-16}]
  definition:
    en: To switch a double-faced permanent to its other side, just as transforming does.
    fr: Faire passer un permanent recto-verso sur son autre côté, comme pour le transformer.
    ja: 変身と同じように、両面パーマネントを反対の面にすること。
  related: [transform]
  notes:
    same-restriction:
      rules: [701.28f]
      en: Whatever forbids transforming forbids this too.
      fr: Ce qui interdit de se transformer l'interdit aussi.
      ja: 変身を禁じるものは、これも禁じる。
    not-face-down:
      rules: [701.28b]
      en: The permanent is never face down in the process.
      fr: Le permanent n'est à aucun moment face cachée.
      ja: この過程でパーマネントが裏向きになることはない。
  explanations:
    701.28a:
      en: "Only the word differs: the rules for transforming apply, and the permanent remains the same object."
      fr: "Seul le mot diffère : les règles pour transformer s'appliquent, et le permanent reste le même objet."
      ja: 違うのは用語だけである。変身のルールが適用され、パーマネントは同じオブジェクトのままである。
