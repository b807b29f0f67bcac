# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
cleave:
  kind: KeywordAbility
  rules: [702.148]
  en: [{text: cleave, evidence: glossary 2026-08-07}]
  fr: [{text: tranchage, evidence: card Lunar Rejection}]
  ja: [{text: 切除, reading: せつじょ, evidence: glossary 2026-01-16}]
  definition:
    en: Cast the spell for its cleave cost to ignore the words in square brackets.
    fr: Lancez le sort pour son coût de tranchage afin d'ignorer les mots entre crochets.
    ja: 切除コストで呪文を唱えると、角括弧内の語句を無視する。
  first_set: VOW
  appears_on: [instant, sorcery]
  related: [overload]
  abilities:
    cost:
      kind: static-ability
      zones: [stack]
      rules: [702.148a]
      en: Offer an alternative cost
      fr: Proposer un coût alternatif
      ja: 代替コストを提供する
    remove-text:
      kind: static-ability
      zones: [stack]
      rules: [702.148a]
      en: Remove the bracketed words
      fr: Retirer les mots entre crochets
      ja: 角括弧内の語句を取り除く
  notes:
    mana-value:
      rules: [118.9c]
      en: The mana value is the same whichever cost you pay.
      fr: La valeur de mana est la même quel que soit le coût payé.
      ja: どちらのコストを支払ってもマナ総量は同じである。
    not-free:
      rules: [118.9a]
      en: A spell cast without paying its mana cost cannot use cleave.
      fr: Un sort lancé sans payer son coût de mana ne peut pas utiliser le tranchage.
      ja: マナ・コストを支払わずに唱える呪文では、切除を使えない。
  explanations:
    702.148a:
      en: "Paying this alternative cost rewrites the spell on the stack: every bracketed passage is deleted."
      fr: "Payer ce coût alternatif réécrit le sort sur la pile : chaque passage entre crochets est supprimé."
      ja: この代替コストを支払うとスタック上の呪文が書き換わり、角括弧内の部分がすべて消える。
