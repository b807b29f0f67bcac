# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
visit:
  kind: KeywordAbility
  rules: [702.159]
  en: [{text: visit, evidence: glossary 2026-08-07}]
  fr: [{text: visite, evidence: model}]
  ja: [{text: 観覧, reading: かんらん, evidence: glossary 2026-01-16}]
  definition:
    en: An Attraction's effect, which happens when your roll for your Attractions matches a number lit on it.
    fr: L'effet d'une attraction, qui se produit quand votre jet de dé pour vos attractions correspond à un nombre allumé sur elle.
    ja: アトラクションの効果。アトラクションのために振ったサイコロの目が、点灯している数字と一致すると起きる。
  appears_on: [artifact]
  related: [attraction]
  abilities:
    visit:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.159a]
      en: React to a lit number
      fr: Réagir à un nombre allumé
      ja: 点灯している数字に反応する
  notes:
    shared-roll:
      rules: [701.52a]
      en: The same result applies to all your Attractions, so several can trigger.
      fr: "Le même résultat vaut pour toutes vos attractions : plusieurs peuvent se déclencher."
      ja: 同じ出目を自分のすべてのアトラクションに使うので、複数が誘発しうる。
    other-rolls:
      rules: [702.159a]
      en: A roll made for another purpose does not count.
      fr: Un jet fait pour une autre raison ne compte pas.
      ja: 別の目的で振ったサイコロは関係ない。
  explanations:
    702.159a:
      en: The ability triggers when the roll for your Attractions shows any of this card's lit numbers.
      fr: La capacité se déclenche quand le jet pour vos attractions montre un des nombres allumés de cette carte.
      ja: アトラクションのために振ったサイコロが、このカードの点灯している数字のどれかを示すと、能力が誘発する。
