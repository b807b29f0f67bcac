# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
wizardcycling:
  kind: KeywordAbility
  rules: [702.29e]
  en: [{text: wizardcycling, evidence: glossary 2026-08-07}]
  fr: [{text: recyclage de sorcier, evidence: card Vedalken Aethermage}]
  ja: [{text: ウィザード・サイクリング, reading: うぃざーどさいくりんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost and discard this card to search your library for a Wizard card, which you reveal and put in your hand before shuffling.
    fr: Payez le coût et défaussez-vous de cette carte pour chercher dans votre bibliothèque une carte de sorcier, que vous révélez et mettez dans votre main avant de mélanger.
    ja: コストを支払いこのカードを捨てると、ライブラリーからウィザード・カードを探し、公開して手札に加え、切り直す。
  first_set: FUT
  appears_on: [creature]
  related: [typecycling, slivercycling]
  abilities:
    search:
      kind: activated-ability
      zones: [hand]
      rules: [702.29e]
      en: Trade the card for a Wizard
      fr: Troquer la carte contre un sorcier
      ja: カードをウィザードに替える
  notes:
    any-wizard:
      rules: [702.29e]
      en: Any card with the Wizard subtype will do, even if it is not a creature.
      fr: Toute carte ayant le sous-type sorcier convient, même si ce n'est pas une créature.
      ja: ウィザードのサブタイプを持つカードなら、クリーチャーでなくてもよい。
    triggers:
      rules: [702.29f]
      en: It triggers abilities that watch for cycling, although you do not draw.
      fr: Il déclenche les capacités qui guettent le recyclage, bien que vous ne piochiez pas.
      ja: 引くことはないが、サイクリングを見る能力は誘発する。
