# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
transmute:
  kind: KeywordAbility
  rules: [702.53]
  en: [{text: transmute, evidence: glossary 2026-08-07}]
  fr: [{text: transmutation, evidence: card Grozoth}]
  ja: [{text: 変成, reading: へんせい, evidence: glossary 2026-01-16}]
  definition:
    en: With sorcery timing, pay and discard this card to bring a card of equal mana value from your library to your hand, revealing it.
    fr: Au moment permis pour un rituel, payez et défaussez-vous de cette carte pour amener de votre bibliothèque à votre main une carte de même valeur de mana, en la révélant.
    ja: ソーサリーのタイミングで支払い、このカードを捨てると、マナ総量の等しいカードをライブラリーから公開して手札に加える。
  first_set: RAV
  appears_on: [creature, instant, sorcery, land]
  related: [transfigure, typecycling]
  abilities:
    search:
      kind: activated-ability
      zones: [hand]
      rules: [702.53a]
      en: Trade it for another card
      fr: La troquer contre une autre carte
      ja: 別のカードに替える
  notes:
    which-value:
      rules: [702.53a]
      en: Match the card's mana value, not the transmute cost.
      fr: C'est la valeur de mana de la carte qui compte, pas le coût de transmutation.
      ja: 合わせるのはカードのマナ総量であり、変成コストではない。
    timing:
      rules: [702.53a]
      en: Even on an instant, it has sorcery timing.
      fr: Même sur un éphémère, elle s'utilise comme un rituel.
      ja: インスタントが持っていても、ソーサリーのタイミングでしか使えない。
  explanations:
    702.53a:
      en: This activated ability works from the hand with sorcery timing; discarding is a cost. You search for any card of exactly that mana value, reveal it, keep it and shuffle.
      fr: Cette capacité activée s'utilise depuis la main comme un rituel ; se défausser est un coût. Vous cherchez une carte ayant exactement cette valeur de mana, la révélez, la gardez et mélangez.
      ja: この起動型能力は手札からソーサリーのタイミングで使い、捨てることはコストである。マナ総量がちょうど同じカードを探し、公開して手に入れ、切り直す。
