# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
changeling:
  kind: KeywordAbility
  core: true
  rules: [702.73]
  en: [{text: changeling, evidence: glossary 2026-08-07}]
  fr: [{text: changelin, evidence: card Changeling Hero}]
  ja: [{text: 多相, reading: たそう, evidence: card Changeling Hero}]
  definition:
    en: A keyword that gives its object all creature types, in any zone.
    fr: Un mot-clé qui donne à son objet tous les types de créature, dans n'importe quelle zone.
    ja: どの領域にあっても、オブジェクトにすべてのクリーチャー・タイプを持たせるキーワード。
  first_set: LRW
  appears_on: [creature, kindred]
  related: [devoid]
  abilities:
    all-types:
      kind: characteristic-defining-ability
      zones: [battlefield, stack, hand, graveyard, library, exile, command]
      rules: [702.73a]
      en: Have every creature type
      fr: Avoir tous les types de créature
      ja: すべてのクリーチャー・タイプを持つ
  notes:
    losing-abilities:
      rules: [702.73a, 613.1d, 613.1f]
      en: A creature that loses its abilities keeps all its creature types, because types are settled first.
      fr: Une créature qui perd ses capacités garde tous ses types de créature, car les types sont fixés d'abord.
      ja: タイプが先に決まるため、能力を失ったクリーチャーもすべてのクリーチャー・タイプを保つ。
    creature-types-only:
      rules: [702.73a, 205.3m]
      en: It gives no other subtypes, such as Equipment or Forest.
      fr: Il ne donne pas d'autres sous-types, comme équipement ou forêt.
      ja: 装備品や森など、他のサブタイプは与えない。
  explanations:
    702.73a:
      en: An object with changeling has all creature types at once, wherever it is.
      fr: Un objet avec le changelin a tous les types de créature à la fois, où qu'il soit.
      ja: 多相を持つオブジェクトは、どこにあってもあらゆるクリーチャー・タイプを持つ。
