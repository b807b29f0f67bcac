# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
warp:
  kind: KeywordAbility
  rules: [702.185]
  en: [{text: warp, evidence: glossary 2026-08-07}]
  fr: [{text: distorsion, evidence: model}]
  ja: [{text: ワープ, reading: わーぷ, evidence: glossary 2026-01-16}]
  definition:
    en: From your hand, this card can be cast for its warp cost, an alternative cost. The permanent is then exiled at the next end step, and you can cast the card again on a later turn.
    fr: Depuis votre main, cette carte peut être lancée pour son coût de distorsion, un coût alternatif. Le permanent est alors exilé à la prochaine étape de fin, et vous pouvez lancer la carte de nouveau à un tour ultérieur.
    ja: このカードは、代替コストであるワープ・コストで手札から唱えてもよい。その場合、パーマネントは次の終了ステップに追放され、後のターンにそのカードを再び唱えられる。
  first_set: EOE
  appears_on: [creature, artifact, enchantment]
  related: [dash, evoke]
  abilities:
    alternative-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.185a]
      en: Pay the alternative cost
      fr: Payer le coût alternatif
      ja: 代替コストを支払う
    exile:
      kind: static-ability
      zones: [stack]
      rules: [702.185a]
      en: Exile it to cast it later
      fr: L'exiler pour la lancer plus tard
      ja: 追放して後で唱える
  notes:
    full-price:
      rules: [702.185a]
      en: The alternative cost works only from the hand, so the next time you pay the mana cost.
      fr: "Le coût alternatif ne vaut que depuis la main : la fois suivante, vous payez le coût de mana."
      ja: 代替コストは手札からしか使えないので、次はマナ・コストを支払う。
    leaves-early:
      rules: [702.185a, 603.7c]
      en: If the permanent dies before the end step, the card stays in the graveyard.
      fr: Si le permanent meurt avant l'étape de fin, la carte reste au cimetière.
      ja: 終了ステップより前にパーマネントが死亡すると、カードは墓地に残る。
  explanations:
    702.185a:
      en: Paying this alternative cost sets up a delayed triggered ability that exiles the permanent at the next end step. From the following turn, its owner may cast it from there.
      fr: Payer ce coût alternatif prépare une capacité déclenchée retardée qui exile le permanent à la prochaine étape de fin. Dès le tour suivant, son propriétaire peut le lancer de là.
      ja: この代替コストを支払うと、次の終了ステップにパーマネントを追放する遅延誘発型能力ができる。次のターン以降、オーナーはそこから唱えられる。
