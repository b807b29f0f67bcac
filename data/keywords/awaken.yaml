# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
awaken:
  kind: KeywordAbility
  rules: [702.113]
  en: [{text: awaken, evidence: glossary 2026-08-07}]
  fr: [{text: éveil, evidence: card Halimar Tidecaller}]
  ja: [{text: 覚醒, reading: かくせい, evidence: glossary 2026-01-16}]
  definition:
    en: Cast for its awaken cost, the spell also puts N +1/+1 counters on a land of yours and makes it a 0/0 Elemental creature with haste.
    fr: Lancé pour son coût d'éveil, le sort met aussi N marqueurs +1/+1 sur un de vos terrains et en fait une créature 0/0 Élémental avec la célérité.
    ja: 覚醒コストで唱えると、呪文はさらに自分の土地に+1/+1カウンターをN個置き、速攻を持つ0/0のエレメンタル・クリーチャーにする。
  first_set: BFZ
  appears_on: [instant, sorcery]
  related: [earthbend, overload]
  abilities:
    cost:
      kind: static-ability
      zones: [stack]
      rules: [702.113a]
      en: Offer an alternative cost
      fr: Proposer un coût alternatif
      ja: 代替コストを提供する
    animate:
      kind: spell-ability
      zones: [stack]
      rules: [702.113a]
      en: Make a land a creature
      fr: Faire d'un terrain une créature
      ja: 土地をクリーチャーにする
  notes:
    lasts:
      rules: [702.113a, 611.2a]
      en: The land remains a creature after the turn ends, and is still a land.
      fr: Le terrain reste une créature une fois le tour fini, et est toujours un terrain.
      ja: その土地はターンが終わってもクリーチャーのままで、土地でもある。
    other-targets:
      rules: [702.113b, 601.2c]
      en: You cannot skip the spell's other required targets just to make a land a creature.
      fr: Vous ne pouvez pas omettre les autres cibles requises du sort pour seulement faire d'un terrain une créature.
      ja: 土地をクリーチャーにするためだけに、呪文に必要な他の対象を省くことはできない。
  explanations:
    702.113a:
      en: Paying this alternative cost brings another target, a land of yours. It gets N +1/+1 counters and also becomes a 0/0 Elemental creature that has haste.
      fr: Payer ce coût alternatif apporte une autre cible, un de vos terrains. Il reçoit N marqueurs +1/+1 et devient aussi une créature 0/0 Élémental qui a la célérité.
      ja: この代替コストを支払うと、自分の土地が対象に加わる。それは+1/+1カウンターN個を得て、速攻を持つ0/0のエレメンタル・クリーチャーにもなる。
