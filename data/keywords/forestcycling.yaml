# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
forestcycling:
  kind: KeywordAbility
  rules: [702.29e]
  en: [{text: forestcycling, evidence: glossary 2026-08-07}]
  fr: [{text: recyclage de forêt, evidence: card Slavering Branchsnapper}]
  ja: [{text: 森サイクリング, reading: もりさいくりんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost and discard the card to search your library for a Forest. Reveal it, put it in your hand and shuffle.
    fr: Payez le coût et défaussez-vous de la carte pour chercher une forêt dans votre bibliothèque. Révélez-la, mettez-la dans votre main et mélangez.
    ja: コストを支払いカードを捨てて、ライブラリーから森を探す。それを公開して手札に加え、切り直す。
  first_set: SCG
  appears_on: [creature]
  related: [landcycling, cycling]
  abilities:
    discard-to-search:
      kind: activated-ability
      zones: [hand]
      rules: [702.29e]
      en: Discard it to search for a land
      fr: S'en défausser pour chercher un terrain
      ja: 捨てて土地を探す
  notes:
    by-subtype:
      rules: [702.29e, 305.6]
      en: You may find any land that is a Forest, whatever its name.
      fr: Vous pouvez trouver tout terrain qui est une forêt, quel que soit son nom.
      ja: 森である土地なら、名前を問わず見つけられる。
    is-cycling:
      rules: [702.29f]
      en: Whatever refers to cycling, or forbids it, also applies to this variant.
      fr: Ce qui mentionne ou interdit le recyclage s'applique aussi à cette variante.
      ja: サイクリングを参照したり禁止したりするものは、この変種にも適用される。
