# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
improvise:
  kind: KeywordAbility
  rules: [702.126]
  en: [{text: improvise, evidence: glossary 2026-08-07}]
  fr: [{text: improvisation, evidence: card Synth Infiltrator}]
  ja: [{text: 即席, reading: そくせき, evidence: glossary 2026-01-16}]
  definition:
    en: Each artifact of yours that you tap while casting the spell pays {1} of its cost.
    fr: Chacun de vos artefacts que vous engagez en lançant le sort paie {1} de son coût.
    ja: 呪文を唱える際にタップした自分のアーティファクトは、それぞれコストの{1}を支払う。
  first_set: AER
  appears_on: [creature, artifact, instant, sorcery]
  related: [convoke, affinity]
  abilities:
    tap-artifacts:
      kind: static-ability
      zones: [stack]
      rules: [702.126a]
      en: Tap artifacts to pay
      fr: Engager des artefacts pour payer
      ja: アーティファクトをタップして支払う
  notes:
    no-double-use:
      rules: [702.126a]
      en: An artifact tapped for mana cannot also help this way.
      fr: Un artefact engagé pour du mana ne peut pas aider aussi de cette façon.
      ja: マナのためにタップしたアーティファクトは、この方法には使えない。
    after-total:
      rules: [702.126b]
      en: It combines with an alternative cost, and can pay for cost increases.
      fr: Elle se combine avec un coût alternatif et peut payer les hausses de coût.
      ja: 代替コストと併用でき、コストの増加分も支払える。
  explanations:
    702.126a:
      en: Tapping your artifacts stands in for generic mana in the total cost, and for nothing else.
      fr: Engager vos artefacts tient lieu de mana générique dans le coût total, et de rien d'autre.
      ja: アーティファクトのタップで代えられるのは、総コストのうち不特定マナだけである。
