# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
mountaincycling:
  kind: KeywordAbility
  rules: [702.29e]
  en: [{text: mountaincycling, evidence: glossary 2026-08-07}]
  fr: [{text: recyclage de montagne, evidence: card Mongoose Lizard}]
  ja: [{text: 山サイクリング, reading: やまさいくりんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost and discard the card to search your library for a Mountain. Reveal it, put it in your hand and shuffle.
    fr: Payez le coût et défaussez-vous de la carte pour chercher une montagne dans votre bibliothèque. Révélez-la, mettez-la dans votre main et mélangez.
    ja: コストを支払いカードを捨てて、ライブラリーから山を探す。それを公開して手札に加え、切り直す。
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
      en: You may find any land that is a Mountain, whatever its name.
      fr: Vous pouvez trouver tout terrain qui est une montagne, quel que soit son nom.
      ja: 山である土地なら、名前を問わず見つけられる。
    is-cycling:
      rules: [702.29f]
      en: Whatever refers to cycling, or forbids it, also applies to this variant.
      fr: Ce qui mentionne ou interdit le recyclage s'applique aussi à cette variante.
      ja: サイクリングを参照したり禁止したりするものは、この変種にも適用される。
