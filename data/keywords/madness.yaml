# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
madness:
  kind: KeywordAbility
  rules: [702.35]
  en: [{text: madness, evidence: glossary 2026-08-07}]
  fr: [{text: folie, evidence: card Big Game Hunter}]
  ja: [{text: マッドネス, reading: まっどねす, evidence: glossary 2026-01-16}]
  definition:
    en: When you discard the card, it is exiled and you may cast it at once for its madness cost. Otherwise it goes to the graveyard.
    fr: Quand vous vous défaussez de la carte, elle est exilée et vous pouvez la lancer aussitôt pour son coût de folie. Sinon, elle va au cimetière.
    ja: カードを捨てるとそれは追放され、すぐにマッドネス・コストで唱えられる。そうしなければ墓地へ行く。
  first_set: TOR
  appears_on: [creature, sorcery, instant, enchantment]
  related: [mayhem, miracle]
  abilities:
    discard-to-exile:
      kind: static-ability
      zones: [hand]
      rules: [702.35a]
      en: Exile it when discarded
      fr: L'exiler quand elle est défaussée
      ja: 捨てる際に追放する
    cast-or-graveyard:
      kind: triggered-ability
      zones: [exile]
      rules: [702.35a]
      en: Cast it or put it in the graveyard
      fr: La lancer ou la mettre au cimetière
      ja: 唱えるか墓地に置く
  notes:
    any-timing:
      rules: [702.35a, 608.2g]
      en: Even a sorcery can be cast this way on an opponent's turn.
      fr: Même un rituel peut être lancé ainsi au tour d'un adversaire.
      ja: ソーサリーでも、この方法なら対戦相手のターンに唱えられる。
    needs-outlet:
      rules: [702.35a]
      en: "Madness does not let you discard at will: a cost, an effect or a rule must make you do it."
      fr: "La folie ne permet pas de se défausser à volonté : un coût, un effet ou une règle doit vous le faire faire."
      ja: マッドネスで自由に捨てられるわけではなく、コストや効果やルールが必要である。
  explanations:
    702.35a:
      en: The card still counts as discarded, though it is exiled. A triggered ability then gives its owner a single chance to cast it, failing which it goes to the graveyard.
      fr: La carte compte bien comme défaussée, quoiqu'elle soit exilée. Une capacité déclenchée donne alors à son propriétaire une seule occasion de la lancer, faute de quoi elle va au cimetière.
      ja: カードは追放されるが、捨てたことに変わりはない。続く誘発型能力でオーナーは一度だけ唱える機会を得て、使わなければ墓地へ行く。
