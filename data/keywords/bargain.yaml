# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
bargain:
  kind: KeywordAbility
  rules: [702.166]
  en: [{text: bargain, evidence: glossary 2026-08-07}]
  fr:
    - {text: négociation, evidence: card Troublemaker Ouphe}
    - {text: négocier, evidence: card Johann's Stopgap}
  ja: [{text: 協約, reading: きょうやく, evidence: glossary 2026-01-16}]
  definition:
    en: While casting the spell, you may sacrifice a token, an artifact or an enchantment for a bonus stated on the card.
    fr: En lançant le sort, vous pouvez sacrifier un jeton, un artefact ou un enchantement pour un bonus indiqué sur la carte.
    ja: 呪文を唱える際、トークンかアーティファクトかエンチャントを生け贄に捧げれば、カードに書かれた特典を得られる。
  first_set: WOE
  appears_on: [instant, creature, sorcery]
  related: [kicker, casualty]
  abilities:
    cost:
      kind: static-ability
      zones: [stack]
      rules: [702.166a]
      en: Offer an additional cost
      fr: Proposer un coût supplémentaire
      ja: 追加コストを提供する
  notes:
    only-one:
      rules: [702.166a]
      en: You can sacrifice only a single permanent this way.
      fr: Vous ne pouvez sacrifier ainsi qu'un seul permanent.
      ja: この方法で生け贄に捧げられるパーマネントは１つだけである。
    targets:
      rules: [702.166d]
      en: Targets of the bonus are chosen only if you pay the cost.
      fr: Les cibles du bonus ne sont choisies que si vous payez le coût.
      ja: 特典の対象は、コストを支払う場合にだけ選ぶ。
  explanations:
    702.166a:
      en: Sacrificing is an optional additional cost. Any token will do, or else an artifact or an enchantment.
      fr: Sacrifier est un coût supplémentaire facultatif. Tout jeton convient, ou bien un artefact ou un enchantement.
      ja: 生け贄に捧げることは任意の追加コストである。どんなトークンでもよく、アーティファクトやエンチャントでもよい。
