# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
ripple:
  kind: KeywordAbility
  rules: [702.60]
  en: [{text: ripple, evidence: glossary 2026-08-07}]
  fr: [{text: remous, evidence: card Surging Sentinels}]
  ja: [{text: 波及, reading: はきゅう, evidence: glossary 2026-01-16}]
  definition:
    en: On casting this spell, you may reveal N cards from the top of your library and cast for free those that share its name. The others go to the bottom.
    fr: En lançant ce sort, vous pouvez révéler N cartes du dessus de votre bibliothèque et lancer gratuitement celles qui portent son nom. Les autres vont au-dessous.
    ja: この呪文を唱えたとき、ライブラリーの上からカードN枚を公開し、名前が同じものを無償で唱えてもよい。他は一番下に置く。
  first_set: CSP
  appears_on: [instant, sorcery, creature, enchantment]
  related: [cascade]
  abilities:
    reveal:
      kind: triggered-ability
      zones: [stack]
      rules: [702.60a]
      en: Cast cards of the same name
      fr: Lancer les cartes du même nom
      ja: 同じ名前のカードを唱える
  notes:
    chains:
      rules: [702.60a]
      en: A card cast this way triggers its own ripple.
      fr: Une carte lancée ainsi déclenche son propre remous.
      ja: こうして唱えたカードも、自身の波及を誘発させる。
    original-countered:
      rules: [113.7a]
      en: Countering the spell does not stop the ability.
      fr: Contrecarrer le sort n'arrête pas la capacité.
      ja: 呪文を打ち消しても、この能力は止まらない。
  explanations:
    702.60a:
      en: Ripple triggers on casting. You may reveal N cards, or the whole library if it is smaller, cast those of the same name for free, and order the others on the bottom.
      fr: Le remous se déclenche quand vous lancez. Vous pouvez révéler N cartes, ou toute la bibliothèque si elle en a moins, lancer gratuitement celles du même nom et ordonner les autres au-dessous.
      ja: 波及は唱えたときに誘発する。カードN枚（足りなければライブラリー全部）を公開してよく、同じ名前のものを無償で唱え、他は好きな順で一番下に置く。
