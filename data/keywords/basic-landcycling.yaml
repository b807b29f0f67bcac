# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
basic-landcycling:
  kind: KeywordAbility
  rules: [702.29e]
  en: [{text: basic landcycling, evidence: glossary 2026-08-07}]
  fr: [{text: recyclage de terrain de base, evidence: card Ash Barrens}]
  ja: [{text: 基本土地サイクリング, reading: きほんとちさいくりんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost and discard this card to fetch a basic land from your library. Reveal it, put it in your hand and shuffle.
    fr: Payez le coût et défaussez-vous de cette carte pour aller prendre un terrain de base dans votre bibliothèque. Révélez-le, mettez-le dans votre main et mélangez.
    ja: コストを支払いこのカードを捨てて、ライブラリーから基本土地を持ってくる。それを公開して手札に加え、切り直す。
  first_set: CON
  appears_on: [instant, sorcery, creature, land]
  related: [cycling, typecycling]
  abilities:
    search:
      kind: activated-ability
      zones: [hand]
      rules: [702.29e]
      en: Search for a basic land
      fr: Chercher un terrain de base
      ja: 基本土地を探す
  notes:
    no-draw:
      rules: [702.29e]
      en: You do not draw a card as well.
      fr: Vous ne piochez pas de carte en plus.
      ja: 加えてカードを引くことはない。
    is-cycling:
      rules: [702.29f]
      en: Anything that triggers on cycling, or makes it cheaper, applies here too.
      fr: Tout ce qui se déclenche sur le recyclage, ou le rend moins cher, s'applique ici aussi.
      ja: サイクリングで誘発するものや、それを安くするものは、これにも適用される。
