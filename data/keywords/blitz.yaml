# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
blitz:
  kind: KeywordAbility
  rules: [702.152]
  en: [{text: blitz, evidence: glossary 2026-08-07}]
  fr: [{text: blitz, evidence: card Ziatora's Envoy}]
  ja: [{text: 奇襲, reading: きしゅう, evidence: glossary 2026-01-16}]
  definition:
    en: Cast for its blitz cost, the creature has haste and draws you a card when it dies. You sacrifice it at the next end step.
    fr: Lancée pour son coût de blitz, la créature a la célérité et vous fait piocher une carte quand elle meurt. Vous la sacrifiez à la prochaine étape de fin.
    ja: 奇襲コストで唱えたクリーチャーは速攻を持ち、死亡するとカードを１枚引く。次の終了ステップに生け贄に捧げる。
  first_set: SNC
  appears_on: [creature]
  related: [dash, evoke]
  abilities:
    cost:
      kind: static-ability
      zones: [stack]
      rules: [702.152a]
      en: Offer an alternative cost
      fr: Proposer un coût alternatif
      ja: 代替コストを提供する
    sacrifice:
      kind: static-ability
      zones: [stack]
      rules: [702.152a]
      en: Have it sacrificed later
      fr: La faire sacrifier plus tard
      ja: 後で生け贄に捧げる
    bonus:
      kind: static-ability
      zones: [battlefield]
      rules: [702.152a]
      en: Give haste and a draw
      fr: Donner la célérité et faire piocher
      ja: 速攻を与え、引かせる
  notes:
    any-death:
      rules: [702.152a]
      en: You draw however the creature dies, not only when you sacrifice it.
      fr: Vous piochez quelle que soit la façon dont la créature meurt, pas seulement quand vous la sacrifiez.
      ja: 生け贄に捧げたときに限らず、クリーチャーがどう死亡しても引く。
    copies:
      rules: [702.152a, 707.2]
      en: A copy of the creature on the battlefield gets no benefits and is not sacrificed.
      fr: Une copie de la créature sur le champ de bataille n'a pas les avantages et n'est pas sacrifiée.
      ja: 戦場にいるそのクリーチャーのコピーは利点を得ず、生け贄に捧げられることもない。
  explanations:
    702.152a:
      en: Paying this alternative cost gives the permanent haste, and a draw when it dies. A delayed triggered ability has it sacrificed at the next end step.
      fr: Payer ce coût alternatif donne au permanent la célérité, et fait piocher quand il meurt. Une capacité déclenchée retardée le fait sacrifier à la prochaine étape de fin.
      ja: この代替コストを支払うと、パーマネントは速攻を得て、それが死亡したときにあなたは引く。遅延誘発型能力により、次の終了ステップに生け贄に捧げられる。
