# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
indestructible:
  kind: KeywordAbility
  core: true
  rules: [702.12]
  en: [{text: indestructible, evidence: glossary 2026-08-07}]
  fr: [{text: indestructible, evidence: card Silverbluff Bridge}]
  ja:
    - {text: 破壊不能, reading: はかいふのう, evidence: glossary 2026-01-16}
    - {text: 破壊されない, reading: はかいされない, status: outdated, evidence: card Predator Ooze}
  definition:
    en: A keyword that keeps a permanent from being destroyed, even by lethal damage.
    fr: Un mot-clé qui empêche un permanent d'être détruit, même par des blessures mortelles.
    ja: 致死ダメージを受けても、パーマネントが破壊されなくなるキーワード。
  first_set: DST
  appears_on: [creature, artifact, enchantment, land]
  related: [regenerate, hexproof]
  abilities:
    not-destroyed:
      kind: static-ability
      zones: [battlefield]
      rules: [702.12a, 702.12b]
      en: Cannot be destroyed
      fr: Ne peut pas être détruit
      ja: 破壊されない
  notes:
    zero-toughness:
      rules: [704.5f]
      en: A creature with toughness 0 or less still goes to the graveyard.
      fr: Une créature d'endurance 0 ou moins va quand même au cimetière.
      ja: タフネスが0以下のクリーチャーは、やはり墓地へ行く。
    other-removal:
      rules: [702.12b, 701.21a]
      en: The permanent can still be sacrificed or exiled.
      fr: Le permanent peut toujours être sacrifié ou exilé.
      ja: そのパーマネントも、生け贄に捧げたり追放したりはできる。
  explanations:
    702.12b:
      en: Nothing destroys the permanent. It still takes damage, but stays even if the amount is lethal.
      fr: Rien ne détruit le permanent. Il subit toujours des blessures, mais reste même si elles sont mortelles.
      ja: そのパーマネントを破壊できるものはない。ダメージは受けるが、致死量でも残る。
