# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
evoke:
  kind: KeywordAbility
  rules: [702.74]
  en: [{text: evoke, evidence: glossary 2026-08-07}]
  fr: [{text: évocation, evidence: card Offalsnout}]
  ja: [{text: 想起, reading: そうき, evidence: glossary 2026-01-16}]
  definition:
    en: You may cast the creature for its evoke cost, but then you sacrifice it when it enters.
    fr: Vous pouvez lancer la créature pour son coût d'évocation, mais vous la sacrifiez alors à son arrivée.
    ja: クリーチャーを想起コストで唱えてよいが、その場合は出たときに生け贄に捧げる。
  first_set: LRW
  appears_on: [creature]
  related: [blitz, dash]
  abilities:
    cost:
      kind: static-ability
      zones: [hand, graveyard, library, exile, command, stack]
      rules: [702.74a]
      en: Offer an alternative cost
      fr: Proposer un coût alternatif
      ja: 代替コストを提供する
    sacrifice:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.74a]
      en: Sacrifice on entering
      fr: Sacrifier à l'arrivée
      ja: 出たときに生け贄に捧げる
  notes:
    order:
      rules: [702.74a, 603.3b]
      en: The creature really enters, and its other triggered abilities can resolve before you sacrifice it.
      fr: La créature arrive bel et bien, et ses autres capacités déclenchées peuvent se résoudre avant que vous la sacrifiiez.
      ja: クリーチャーは実際に出るので、生け贄に捧げる前に、その他の誘発型能力を解決できる。
    new-object:
      rules: [702.74a, 400.7]
      en: If it is exiled and returned in response, it is a new object and stays.
      fr: Si elle est exilée puis renvoyée en réponse, c'est un nouvel objet et elle reste.
      ja: 対応して追放して戻せば、新しいオブジェクトとなって残る。
  explanations:
    702.74a:
      en: Evoke offers an alternative cost. If it was paid, the permanent's entering triggers an ability that makes its controller sacrifice it.
      fr: L'évocation propose un coût alternatif. S'il a été payé, l'arrivée du permanent déclenche une capacité qui oblige son contrôleur à le sacrifier.
      ja: 想起は代替コストを提供する。支払っていれば、パーマネントが出たときに能力が誘発し、コントローラーはそれを生け贄に捧げる。
