# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
roll-to-visit-your-attractions:
  kind: KeywordAction
  rules: [701.52]
  en: [{text: roll to visit your Attractions, evidence: rule 701.52}]
  fr: [{text: lancer un dé pour visiter vos attractions, evidence: model}]
  ja: [{text: アトラクションを観覧するためサイコロを振る, reading: あとらくしょんをかんらんするためさいころをふる, evidence: rule 701.52}]
  definition:
    en: To let a six-sided die pick which of your Attractions trigger.
    fr: Laisser un dé à six faces désigner celles de vos attractions qui se déclenchent.
    ja: ６面ダイスで、自分のどのアトラクションが誘発するかを決めること。
  related: [open-an-attraction, visit]
  notes:
    single-roll:
      rules: [701.52a]
      en: The same result serves for all your Attractions.
      fr: Le même résultat sert pour toutes vos attractions.
      ja: 同じ出目を、自分のアトラクションすべてに使う。
    yours-only:
      rules: [701.52a]
      en: An opponent's Attractions ignore your result.
      fr: Les attractions d'un adversaire ignorent votre résultat.
      ja: 対戦相手のアトラクションは、自分の出目には反応しない。
  explanations:
    701.52a:
      en: Each of your Attractions on which the result is lit triggers; there may be several or none.
      fr: Chacune de vos attractions où le résultat est allumé se déclenche ; il peut y en avoir plusieurs ou aucune.
      ja: 出目が点灯している自分のアトラクションがそれぞれ誘発する。複数のことも、皆無のこともある。
