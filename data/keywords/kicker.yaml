# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
kicker:
  kind: KeywordAbility
  rules: [702.33]
  en:
    - {text: kicker, evidence: glossary 2026-08-07}
    - {text: kicked, evidence: glossary 2026-08-07}
  fr:
    - {text: kick, evidence: card Myriad Construct}
    - {text: kické, evidence: card Inscription of Abundance}
  ja: [{text: キッカー, reading: きっかー, evidence: glossary 2026-01-16}]
  definition:
    en: An optional additional cost, paid as you cast the spell, for a stronger effect described on the card.
    fr: Un coût supplémentaire facultatif, payé en lançant le sort, pour un effet plus puissant décrit sur la carte.
    ja: 呪文を唱える際に支払える任意の追加コストで、カードに書かれたより強い効果を得る。
  first_set: INV
  appears_on: [creature, instant, sorcery, artifact, enchantment, planeswalker]
  related: [multikicker, entwine]
  abilities:
    additional-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.33a]
      en: Pay an additional cost
      fr: Payer un coût supplémentaire
      ja: 追加コストを支払う
  notes:
    must-be-cast:
      rules: [702.33a, 702.33d]
      en: A permanent put onto the battlefield without being cast cannot be kicked.
      fr: Un permanent mis sur le champ de bataille sans être lancé ne peut pas être kické.
      ja: 唱えずに戦場に出したパーマネントは、キッカーできない。
    same-mana-value:
      rules: [118.8d, 202.3]
      en: Paying this cost does not change the spell's mana value.
      fr: Payer ce coût ne change pas la valeur de mana du sort.
      ja: このコストを支払っても、呪文のマナ総量は変わらない。
    copies:
      rules: [707.10]
      en: A copy of a kicked spell is kicked too.
      fr: La copie d'un sort kické est kickée aussi.
      ja: キッカーされた呪文のコピーも、キッカーされている。
  explanations:
    702.33a:
      en: You decide while casting the spell whether to add the kicker cost to what you pay. Each such cost can be paid only once.
      fr: Vous décidez en lançant le sort d'ajouter ou non le coût de kick à ce que vous payez. Chacun de ces coûts ne se paie qu'une fois.
      ja: キッカー・コストを支払いに加えるかどうかは、呪文を唱える際に決める。各コストは一度しか支払えない。
