# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
cycling:
  kind: KeywordAbility
  rules: [702.29]
  en: [{text: cycling, evidence: glossary 2026-08-07}]
  fr: [{text: recyclage, evidence: card Sheltered Thicket}]
  ja: [{text: サイクリング, reading: さいくりんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost and discard this card from your hand to draw another.
    fr: Payez le coût et défaussez-vous de cette carte de votre main pour en piocher une autre.
    ja: コストを支払い、手札のこのカードを捨てて、別の１枚を引く。
  first_set: USG
  appears_on: [creature, instant, sorcery, land, enchantment, artifact]
  related: [typecycling, channel]
  abilities:
    draw:
      kind: activated-ability
      zones: [hand]
      rules: [702.29a]
      en: Discard to draw
      fr: Se défausser pour piocher
      ja: 捨てて引く
  notes:
    not-a-spell:
      rules: [702.29a]
      en: Cycling is not casting a spell. You can do it any time you have priority, even with a sorcery.
      fr: Utiliser le recyclage n'est pas lancer un sort. C'est possible dès que vous avez la priorité, même avec un rituel.
      ja: サイクリングは呪文を唱えることではない。ソーサリーであっても、優先権があればいつでも行える。
    trigger-first:
      rules: [702.29c, 603.3]
      en: An ability that triggers on cycling resolves before you draw.
      fr: Une capacité qui se déclenche sur le recyclage se résout avant que vous piochiez.
      ja: サイクリングで誘発する能力は、引くより先に解決される。
  explanations:
    702.29a:
      en: This activated ability works only from the hand. Discarding is part of the cost; you draw when the ability resolves.
      fr: Cette capacité activée ne fonctionne que depuis la main. La défausse fait partie du coût ; vous piochez quand la capacité se résout.
      ja: この起動型能力は手札からのみ使える。捨てるのはコストの一部で、引くのは能力の解決時である。
