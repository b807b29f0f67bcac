# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
forecast:
  kind: KeywordAbility
  rules: [702.57]
  en: [{text: forecast, evidence: glossary 2026-08-07}]
  fr: [{text: prévision, evidence: card Plumes of Peace}]
  ja: [{text: 予見, reading: よけん, evidence: glossary 2026-01-16}]
  definition:
    en: Once during your upkeep, you may reveal the card from your hand and pay a cost to get an effect.
    fr: Une fois pendant votre entretien, vous pouvez révéler la carte de votre main et payer un coût pour obtenir un effet.
    ja: 自分のアップキープに1回、手札のカードを公開してコストを支払い、効果を得られる。
  first_set: DIS
  appears_on: [creature, enchantment, instant, sorcery]
  related: [cycling]
  abilities:
    reveal-in-upkeep:
      kind: activated-ability
      zones: [hand]
      rules: [702.57a, 702.57b]
      en: Reveal it during your upkeep
      fr: La révéler pendant votre entretien
      ja: 自分のアップキープに公開する
  notes:
    card-kept:
      rules: [702.57b]
      en: The card stays in your hand, ready for your next upkeep.
      fr: La carte reste dans votre main, prête pour votre prochain entretien.
      ja: カードは手札に残り、次のアップキープにも使える。
    not-a-spell:
      rules: [702.57a]
      en: The card is not cast, so the ability cannot be countered by an effect limited to spells.
      fr: "La carte n'est pas lancée : la capacité ne peut donc pas être contrecarrée par un effet limité aux sorts."
      ja: カードを唱えるわけではないので、呪文に限定された効果ではこの能力は打ち消されない。
  explanations:
    702.57a:
      en: The word forecast marks an activated ability that works in the hand and nowhere else.
      fr: Le mot prévision signale une capacité activée qui fonctionne dans la main et nulle part ailleurs.
      ja: 予見という語は、手札でのみ働く起動型能力を示す。
