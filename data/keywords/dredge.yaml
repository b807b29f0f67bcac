# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
dredge:
  kind: KeywordAbility
  rules: [702.52]
  en: [{text: dredge, evidence: glossary 2026-08-07}]
  fr: [{text: dragage, evidence: card Necroplasm}]
  ja: [{text: 発掘, reading: はっくつ, evidence: glossary 2026-01-16}]
  definition:
    en: Instead of drawing, you may mill N cards to move this card from your graveyard to your hand.
    fr: Au lieu de piocher, vous pouvez meuler N cartes pour faire passer cette carte de votre cimetière à votre main.
    ja: 引く代わりにカードをN枚切削して、このカードを墓地から手札に戻してよい。
  first_set: RAV
  appears_on: [creature, sorcery, instant, land, enchantment]
  related: [mill, recover]
  abilities:
    replace:
      kind: static-ability
      zones: [graveyard]
      rules: [702.52a]
      en: Replace a draw
      fr: Remplacer une pioche
      ja: 引くことを置換する
  notes:
    enough-cards:
      rules: [702.52b]
      en: You cannot use it with fewer than N cards in your library.
      fr: Vous ne pouvez pas l'utiliser avec moins de N cartes dans votre bibliothèque.
      ja: ライブラリーのカードがN枚未満なら使えない。
    each-draw:
      rules: [702.52a, 121.2]
      en: When you draw several cards, you decide for each, and may use a card that you have just milled.
      fr: Quand vous piochez plusieurs cartes, vous décidez pour chacune, et pouvez utiliser une carte que vous venez de meuler.
      ja: 複数のカードを引くときは個別に決め、切削したばかりのカードも使える。
  explanations:
    702.52a:
      en: This optional replacement effect works from the graveyard. You do not draw; you mill N cards and this card goes to your hand.
      fr: Cet effet de remplacement facultatif agit depuis le cimetière. Vous ne piochez pas ; vous meulez N cartes et cette carte va dans votre main.
      ja: 墓地で働く任意の置換効果である。引くことはせず、カードをN枚切削し、このカードを手札に加える。
