# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
umbra-armor:
  kind: KeywordAbility
  rules: [702.89]
  en:
    - {text: umbra armor, evidence: glossary 2026-08-07}
    - {text: totem armor, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: armure totémique, evidence: card Spider Umbra}]
  ja:
    - {text: 陰影鎧, reading: いんえいよろい, evidence: glossary 2026-01-16}
    - {text: 族霊鎧, reading: ぞくれいよろい, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: This Aura is destroyed in place of the permanent that it enchants, which also sheds all its damage.
    fr: Cette aura est détruite à la place du permanent qu'elle enchante, qui perd aussi toutes ses blessures.
    ja: このオーラは、エンチャントしているパーマネントの代わりに破壊され、そちらのダメージもすべて取り除かれる。
  first_set: ROE
  appears_on: [enchantment]
  related: [regenerate, indestructible]
  abilities:
    replacement:
      kind: static-ability
      zones: [battlefield]
      rules: [702.89a]
      en: Be destroyed in its place
      fr: Être détruite à sa place
      ja: 身代わりに破壊される
  notes:
    destruction-only:
      rules: [702.89a, 704.5f]
      en: It does not help against being sacrificed, being exiled or having 0 toughness.
      fr: Elle n'empêche pas d'être sacrifié, d'être exilé ou d'avoir 0 d'endurance.
      ja: 生け贄に捧げられる、追放される、タフネスが０になる場合には役立たない。
    not-regeneration:
      rules: [702.89a]
      en: The saved creature is not tapped and stays in combat.
      fr: La créature sauvée n'est pas engagée et reste au combat.
      ja: 救われたクリーチャーはタップされず、戦闘にも残る。
  explanations:
    702.89a:
      en: "A compulsory replacement effect: rather than being destroyed, the permanent loses its damage, and the Aura is destroyed."
      fr: "Un effet de remplacement obligatoire : au lieu d'être détruit, le permanent perd ses blessures, et l'aura est détruite."
      ja: 強制の置換効果である。パーマネントは破壊される代わりにダメージが取り除かれ、オーラが破壊される。
