# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
miracle:
  kind: KeywordAbility
  rules: [702.94]
  en: [{text: miracle, evidence: glossary 2026-08-07}]
  fr: [{text: miracle, evidence: card Vanishment}]
  ja: [{text: 奇跡, reading: きせき, evidence: glossary 2026-01-16}]
  definition:
    en: If it is the first card you draw in a turn, you may reveal it and cast it right away for its miracle cost.
    fr: Si c'est la première carte que vous piochez dans un tour, vous pouvez la révéler et la lancer aussitôt pour son coût de miracle.
    ja: ターンの最初に引いたカードなら、公開してすぐに奇跡コストで唱えられる。
  first_set: AVR
  appears_on: [sorcery, creature, instant]
  related: [madness]
  abilities:
    reveal-on-draw:
      kind: static-ability
      zones: [hand]
      rules: [702.94a]
      en: Reveal it as you draw it
      fr: La révéler en la piochant
      ja: 引く際に公開する
    cast-revealed:
      kind: triggered-ability
      zones: [hand]
      rules: [702.94a]
      en: Cast it for its miracle cost
      fr: La lancer pour son coût de miracle
      ja: 奇跡コストで唱える
  notes:
    reveal-at-once:
      rules: [702.94a]
      en: Reveal the card before it mixes with your hand, or the chance is lost.
      fr: Révélez la carte avant qu'elle se mêle à votre main, sinon l'occasion est perdue.
      ja: カードは手札に混ざる前に公開しないと、機会を失う。
    any-timing:
      rules: [702.94a, 608.2g]
      en: Even a sorcery can be cast this way on an opponent's turn.
      fr: Même un rituel peut être lancé ainsi au tour d'un adversaire.
      ja: ソーサリーでも、この方法なら対戦相手のターンに唱えられる。
  explanations:
    702.94a:
      en: Revealing the card as your first draw of the turn triggers an ability. The alternative cost is available only while that ability resolves.
      fr: Révéler la carte lors de votre première pioche du tour déclenche une capacité. Le coût alternatif n'est disponible que pendant que cette capacité se résout.
      ja: ターンの最初に引いたカードとして公開すると能力が誘発する。代替コストを使えるのは、その能力の解決中だけである。
