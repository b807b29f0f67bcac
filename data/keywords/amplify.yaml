# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
amplify:
  kind: KeywordAbility
  rules: [702.38]
  en: [{text: amplify, evidence: glossary 2026-08-07}]
  fr: [{text: amplification, evidence: card Glowering Rogon}]
  ja: [{text: 増幅, reading: ぞうふく, evidence: glossary 2026-01-16}]
  definition:
    en: As the creature enters, you may reveal cards in your hand that have a creature type in common with it. Each gives it N +1/+1 counters.
    fr: Au moment où la créature arrive, vous pouvez révéler des cartes de votre main ayant un type de créature en commun avec elle. Chacune lui donne N marqueurs +1/+1.
    ja: クリーチャーが戦場に出るに際し、それと同じクリーチャー・タイプの手札のカードを公開してよい。１枚ごとに+1/+1カウンターがN個置かれる。
  first_set: LGN
  appears_on: [creature]
  related: [devour, bloodthirst]
  abilities:
    reveal:
      kind: static-ability
      zones: [battlefield]
      rules: [702.38a]
      en: Reveal cards for counters
      fr: Révéler des cartes pour des marqueurs
      ja: カードを公開してカウンターを得る
  notes:
    cards-stay:
      rules: [702.38a]
      en: The revealed cards stay in your hand and can serve again.
      fr: Les cartes révélées restent dans votre main et peuvent resservir.
      ja: 公開したカードは手札に残り、再び使える。
    not-itself:
      rules: [702.38a]
      en: You cannot reveal the card itself, nor a card that enters together with it.
      fr: Vous ne pouvez révéler ni la carte elle-même, ni une carte qui arrive avec elle.
      ja: そのカード自身や、同時に戦場に出るカードは公開できない。
  explanations:
    702.38a:
      en: You reveal the cards, each with a matching creature type, while the permanent is entering. It starts with N +1/+1 counters per card.
      fr: Vous révélez les cartes, chacune d'un type de créature commun, pendant que le permanent arrive. Il porte d'emblée N marqueurs +1/+1 par carte.
      ja: 共通のクリーチャー・タイプを持つカードを、パーマネントが出る際に公開する。それには初めから、カード１枚につきN個の+1/+1カウンターがある。
