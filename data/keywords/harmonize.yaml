# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
harmonize:
  kind: KeywordAbility
  rules: [702.180]
  en: [{text: harmonize, evidence: glossary 2026-08-07}]
  fr: [{text: harmonisation, evidence: card Winternight Stories}]
  ja: [{text: 調和, reading: ちょうわ, evidence: glossary 2026-01-16}]
  definition:
    en: Cast the card from your graveyard for this cost, then exile it. You may tap a creature of yours to take its power off the cost.
    fr: Lancez la carte depuis votre cimetière pour ce coût, puis exilez-la. Vous pouvez engager une de vos créatures pour déduire sa force du coût.
    ja: 墓地からこのコストでカードを唱え、その後追放する。自分のクリーチャー1体をタップして、そのパワー分コストを減らせる。
  first_set: TDM
  appears_on: [sorcery]
  related: [flashback, convoke]
  abilities:
    from-graveyard:
      kind: static-ability
      zones: [graveyard]
      rules: [702.180a]
      en: Cast it from the graveyard
      fr: La lancer depuis le cimetière
      ja: 墓地から唱える
    reduce-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.180a]
      en: Reduce the cost
      fr: Réduire le coût
      ja: コストを減らす
    then-exile:
      kind: static-ability
      zones: [stack]
      rules: [702.180a]
      en: Exile it as it leaves the stack
      fr: L'exiler quand elle quitte la pile
      ja: スタックを離れる際に追放する
  notes:
    generic-only:
      rules: [702.180a]
      en: The reduction applies only to generic mana.
      fr: La réduction ne porte que sur le mana générique.
      ja: 減るのは不特定マナだけである。
    new-creature:
      rules: [702.180a, 302.6]
      en: You may tap a creature that has only just arrived.
      fr: Vous pouvez engager une créature toute récente.
      ja: 出たばかりのクリーチャーもタップできる。
  explanations:
    702.180a:
      en: This alternative cost works from the graveyard, and lets you tap at most a single creature to pay less. However the spell leaves the stack, it is exiled.
      fr: Ce coût alternatif s'utilise depuis le cimetière et permet d'engager au plus une créature pour payer moins. De quelque façon que le sort quitte la pile, il est exilé.
      ja: この代替コストは墓地から使え、クリーチャーを最大1体タップして支払いを減らせる。呪文はどのようにスタックを離れても追放される。
