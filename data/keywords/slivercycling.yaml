# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
slivercycling:
  kind: KeywordAbility
  rules: [702.29e]
  en: [{text: slivercycling, evidence: glossary 2026-08-07}]
  fr: [{text: recyclage de slivoïde, evidence: card Homing Sliver}]
  ja: [{text: スリヴァー・サイクリング, reading: すりヴぁーさいくりんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost and discard this card to search your library for a Sliver card, which you reveal and put in your hand before shuffling.
    fr: Payez le coût et défaussez-vous de cette carte pour chercher dans votre bibliothèque une carte de slivoïde, que vous révélez et mettez dans votre main avant de mélanger.
    ja: コストを支払いこのカードを捨てると、ライブラリーからスリヴァー・カードを探し、公開して手札に加え、切り直す。
  first_set: FUT
  appears_on: [creature]
  related: [typecycling, wizardcycling]
  abilities:
    search:
      kind: activated-ability
      zones: [hand]
      rules: [702.29e]
      en: Trade the card for a Sliver
      fr: Troquer la carte contre un slivoïde
      ja: カードをスリヴァーに替える
  notes:
    changeling:
      rules: [702.29e, 702.73a]
      en: It can find a card with changeling.
      fr: Il peut trouver une carte avec le changelin.
      ja: 多相を持つカードも見つけられる。
    is-cycling:
      rules: [702.29f]
      en: Whatever makes cycling cheaper applies here too.
      fr: Ce qui rend le recyclage moins cher s'applique ici aussi.
      ja: サイクリングを安くするものは、これにも適用される。
