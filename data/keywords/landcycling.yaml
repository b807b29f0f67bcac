# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
landcycling:
  kind: KeywordAbility
  rules: [702.29e]
  en: [{text: landcycling, evidence: glossary 2026-08-07}]
  fr: [{text: recyclage de terrain, evidence: card Ash Barrens}]
  ja: [{text: 土地サイクリング, reading: とちさいくりんぐ, evidence: card Ash Barrens}]
  definition:
    en: Pay the cost and discard the card to search your library for a land of the stated kind. Reveal it, put it in your hand and shuffle.
    fr: Payez le coût et défaussez-vous de la carte pour chercher dans votre bibliothèque un terrain de la sorte indiquée. Révélez-le, mettez-le dans votre main et mélangez.
    ja: コストを支払いカードを捨てて、ライブラリーから指定の土地を探す。それを公開して手札に加え、切り直す。
  first_set: SCG
  appears_on: [creature, instant, sorcery, artifact, land]
  related: [cycling, basic-landcycling]
  abilities:
    discard-to-search:
      kind: activated-ability
      zones: [hand]
      rules: [702.29e]
      en: Discard it to search for a land
      fr: S'en défausser pour chercher un terrain
      ja: 捨てて土地を探す
  notes:
    is-cycling:
      rules: [702.29f]
      en: Whatever refers to cycling, or forbids it, also applies to this variant.
      fr: Ce qui mentionne ou interdit le recyclage s'applique aussi à cette variante.
      ja: サイクリングを参照したり禁止したりするものは、この変種にも適用される。
    no-draw:
      rules: [702.29e]
      en: You do not draw a card, even if you find nothing.
      fr: Vous ne piochez pas de carte, même si vous ne trouvez rien.
      ja: 何も見つからなくても、カードは引かない。
