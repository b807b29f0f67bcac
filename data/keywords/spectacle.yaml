# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
spectacle:
  kind: KeywordAbility
  rules: [702.137]
  en: [{text: spectacle, evidence: glossary 2026-08-07}]
  fr: [{text: spectacle, evidence: card Rafter Demon}]
  ja: [{text: 絢爛, reading: けんらん, evidence: glossary 2026-01-16}]
  definition:
    en: An alternative cost that you can pay during a turn in which an opponent has lost life.
    fr: Un coût alternatif que vous pouvez payer pendant un tour où un adversaire a perdu des points de vie.
    ja: 対戦相手がライフを失ったターンに支払える代替コスト。
  first_set: RNA
  appears_on: [creature, sorcery, instant]
  related: [prowl, bloodthirst]
  abilities:
    alternative-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.137a]
      en: Pay the spectacle cost
      fr: Payer le coût de spectacle
      ja: 絢爛コストを支払う
  notes:
    life-regained:
      rules: [702.137a]
      en: It still works if the opponent has since gained the life back.
      fr: Cela fonctionne même si l'adversaire a regagné ces points de vie depuis.
      ja: 対戦相手がその後ライフを取り戻していても使える。
    mana-value:
      rules: [118.9c]
      en: The spell's mana value does not change.
      fr: La valeur de mana du sort ne change pas.
      ja: 呪文のマナ総量は変わらない。
  explanations:
    702.137a:
      en: Any loss of life by an opponent this turn, whatever its cause, lets the spectacle cost stand in for the mana cost.
      fr: Toute perte de points de vie d'un adversaire ce tour-ci, quelle qu'en soit la cause, permet de substituer le coût de spectacle au coût de mana.
      ja: 原因を問わず、このターンに対戦相手がライフを失っていれば、マナ・コストの代わりに絢爛コストを使える。
