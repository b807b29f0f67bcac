# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
for-mirrodin:
  kind: KeywordAbility
  rules: [702.163]
  en: [{text: for Mirrodin!, evidence: glossary 2026-08-07}]
  fr: [{text: pour Mirrodin, evidence: card Vulshok Splitter}]
  ja: [{text: ミラディンのために！, reading: みらでぃんのために, evidence: glossary 2026-01-16}]
  definition:
    en: The Equipment comes with a 2/2 red Rebel token and is attached to it for free.
    fr: L'équipement vient avec un jeton Rebelle rouge 2/2 et lui est attaché gratuitement.
    ja: 装備品は赤の2/2のレベル・トークンを伴い、無償でそれにつけられる。
  first_set: ONE
  appears_on: [artifact]
  related: [living-weapon, job-select]
  abilities:
    token-bearer:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.163a]
      en: Create a token and attach the Equipment
      fr: Créer un jeton et lui attacher l'équipement
      ja: トークンを生成して装備品をつける
  notes:
    token-stays:
      rules: [702.163a]
      en: The token stays if the Equipment moves to another creature.
      fr: Le jeton reste si l'équipement passe sur une autre créature.
      ja: 装備品が別のクリーチャーに移っても、トークンは残る。
    equipment-removed:
      rules: [113.7a]
      en: Destroying the Equipment in response does not stop the token from being created.
      fr: Détruire l'équipement en réponse n'empêche pas de créer le jeton.
      ja: 対応して装備品を破壊しても、トークンは生成される。
  explanations:
    702.163a:
      en: A single triggered ability creates the Rebel and attaches the Equipment, so nobody can act in between.
      fr: "Une seule capacité déclenchée crée le rebelle et attache l'équipement : personne ne peut agir entre-temps."
      ja: 同じ誘発型能力がレベルを生成して装備品をつけるので、その間には誰も行動できない。
