# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
plainscycling:
  kind: KeywordAbility
  rules: [702.29e]
  en: [{text: plainscycling, evidence: glossary 2026-08-07}]
  fr: [{text: recyclage de plaine, evidence: card Cloudbound Moogle}]
  ja: [{text: 平地サイクリング, reading: へいちさいくりんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost and discard this card to search your library for a Plains, which you reveal and put in your hand before shuffling.
    fr: Payez le coût et défaussez-vous de cette carte pour chercher dans votre bibliothèque une plaine, que vous révélez et mettez dans votre main avant de mélanger.
    ja: コストを支払いこのカードを捨てると、ライブラリーから平地を探し、公開して手札に加え、切り直す。
  first_set: SCG
  appears_on: [creature]
  related: [typecycling, cycling]
  abilities:
    search:
      kind: activated-ability
      zones: [hand]
      rules: [702.29e]
      en: Trade the card for a Plains
      fr: Troquer la carte contre une plaine
      ja: カードを平地に替える
  notes:
    nonbasic:
      rules: [702.29e]
      en: Any card with the Plains subtype will do, basic or not.
      fr: Toute carte ayant le sous-type plaine convient, qu'elle soit de base ou non.
      ja: 平地のサブタイプを持つカードなら、基本でなくてもよい。
    no-draw:
      rules: [702.29e]
      en: You do not also draw a card.
      fr: Vous ne piochez pas de carte en plus.
      ja: さらにカードを引くことはない。
