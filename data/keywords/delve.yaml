# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
delve:
  kind: KeywordAbility
  rules: [702.66]
  en: [{text: delve, evidence: glossary 2026-08-07}]
  fr: [{text: fouille, evidence: card Dig Through Time}]
  ja: [{text: 探査, reading: たんさ, evidence: glossary 2026-01-16}]
  definition:
    en: You may exile cards from your graveyard to help pay for the spell. Each pays {1}.
    fr: Vous pouvez exiler des cartes de votre cimetière pour aider à payer le sort. Chacune paie {1}.
    ja: 自分の墓地のカードを追放して呪文の支払いに充てられる。１枚につき{1}になる。
  first_set: FUT
  appears_on: [creature, instant, sorcery]
  related: [convoke, escape]
  abilities:
    pay:
      kind: static-ability
      zones: [stack]
      rules: [702.66a]
      en: Exile cards to pay
      fr: Exiler des cartes pour payer
      ja: カードを追放して支払う
  notes:
    generic-only:
      rules: [702.66a]
      en: You cannot exile more cards than there is generic mana to pay.
      fr: Vous ne pouvez pas exiler plus de cartes qu'il n'y a de mana générique à payer.
      ja: 支払う不特定マナより多くのカードは追放できない。
    mana-value:
      rules: [702.66b, 202.3]
      en: The spell keeps its full mana value, however little you spend.
      fr: Le sort garde toute sa valeur de mana, si peu que vous dépensiez.
      ja: 支払いがどれほど少なくても、呪文のマナ総量は変わらない。
  explanations:
    702.66a:
      en: Each card exiled from your graveyard stands in for one generic mana of the total cost.
      fr: Chaque carte exilée de votre cimetière tient lieu d'un mana générique du coût total.
      ja: 墓地から追放したカード１枚が、総コストの不特定マナ１点の代わりになる。
