# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
devoid:
  kind: KeywordAbility
  rules: [702.114]
  en: [{text: devoid, evidence: glossary 2026-08-07}]
  fr: [{text: carence, evidence: card Void Attendant}]
  ja: [{text: 欠色, reading: けっしょく, evidence: glossary 2026-01-16}]
  definition:
    en: The card is colorless, whatever its mana cost shows.
    fr: La carte est incolore, quoi qu'indique son coût de mana.
    ja: マナ・コストにかかわらず、そのカードは無色である。
  first_set: BFZ
  appears_on: [creature, instant, sorcery, enchantment]
  related: [changeling]
  abilities:
    colorless:
      kind: characteristic-defining-ability
      zones: [battlefield, stack, hand, graveyard, library, exile, command]
      rules: [702.114a]
      en: Be colorless
      fr: Être incolore
      ja: 無色である
  notes:
    color-identity:
      rules: [702.114a, 903.4]
      en: Its mana symbols still count for color identity.
      fr: Ses symboles de mana comptent toujours pour l'identité couleur.
      ja: そのマナ・シンボルは固有色には数える。
    losing-abilities:
      rules: [702.114a, 613.1e, 613.1f]
      en: A permanent that loses devoid stays colorless, because color is settled first.
      fr: Un permanent qui perd la carence reste incolore, car la couleur est fixée d'abord.
      ja: 色が先に決まるため、欠色を失ったパーマネントも無色のままである。
  explanations:
    702.114a:
      en: This characteristic-defining ability makes the object colorless in every zone, and outside the game too.
      fr: Cette capacité de définition de caractéristique rend l'objet incolore dans toutes les zones, et aussi en dehors de la partie.
      ja: この特性定義能力は、あらゆる領域でも、ゲームの外部でも、オブジェクトを無色にする。
