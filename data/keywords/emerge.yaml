# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
emerge:
  kind: KeywordAbility
  rules: [702.119]
  en: [{text: emerge, evidence: glossary 2026-08-07}]
  fr: [{text: émergence, evidence: card Adipose Offspring}]
  ja: [{text: 現出, reading: げんしゅつ, evidence: glossary 2026-01-16}]
  definition:
    en: To cast the spell, you may sacrifice a creature and pay the emerge cost, less that creature's mana value.
    fr: Vous pouvez lancer le sort en sacrifiant une créature et en payant le coût d'émergence, moins la valeur de mana de cette créature.
    ja: クリーチャーを生け贄に捧げ、そのクリーチャーのマナ総量の分だけ減らした現出コストを支払って呪文を唱えてよい。
  first_set: EMN
  appears_on: [creature]
  related: [offering]
  abilities:
    cost:
      kind: static-ability
      zones: [stack]
      rules: [702.119a]
      en: Offer an alternative cost
      fr: Proposer un coût alternatif
      ja: 代替コストを提供する
    reduce:
      kind: static-ability
      zones: [stack]
      rules: [702.119a]
      en: Reduce that cost
      fr: Réduire ce coût
      ja: そのコストを減らす
  notes:
    generic-only:
      rules: [702.119a]
      en: However big the creature, the colored mana must still be paid.
      fr: Si grosse que soit la créature, le mana coloré reste à payer.
      ja: クリーチャーがどれほど大きくても、色マナは支払う必要がある。
    mana-first:
      rules: [702.119c, 601.2g]
      en: You can tap the creature for mana before you sacrifice it.
      fr: Vous pouvez engager la créature pour du mana avant de la sacrifier.
      ja: 生け贄に捧げる前に、そのクリーチャーをタップしてマナを出せる。
  explanations:
    702.119a:
      en: This alternative cost includes sacrificing a creature, whose mana value is subtracted from the generic mana that you owe.
      fr: Ce coût alternatif demande de sacrifier une créature, dont la valeur de mana est soustraite du mana générique dû.
      ja: この代替コストにはクリーチャーを生け贄に捧げることが含まれ、そのマナ総量の分だけ支払う不特定マナが減る。
