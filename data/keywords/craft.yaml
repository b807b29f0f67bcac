# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
craft:
  kind: KeywordAbility
  rules: [702.167]
  en: [{text: craft, evidence: glossary 2026-08-07}]
  fr: [{text: façonner, evidence: card Braided Net // Braided Quipu}]
  ja: [{text: 作製, reading: さくせい, evidence: glossary 2026-01-16}]
  definition:
    en: When you could cast a sorcery, pay the cost and exile this permanent with the listed materials, taken from your permanents or your graveyard. It comes back transformed.
    fr: Quand vous pourriez lancer un rituel, payez le coût et exilez ce permanent avec les matériaux indiqués, pris parmi vos permanents ou dans votre cimetière. Il revient transformé.
    ja: ソーサリーを唱えられるときにコストを支払い、自分のパーマネントか墓地から選んだ指定の材料とともに、このパーマネントを追放する。それは変身した状態で戻る。
  first_set: LCI
  appears_on: [artifact]
  related: [transform]
  abilities:
    return:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.167a]
      en: Exile materials and come back transformed
      fr: Exiler des matériaux et revenir transformé
      ja: 材料を追放し、変身して戻る
  notes:
    mixed-materials:
      rules: [702.167a, 702.167b]
      en: You may mix materials from the battlefield and the graveyard, unless the text asks for cards.
      fr: Vous pouvez combiner des matériaux du champ de bataille et du cimetière, à moins que le texte ne demande des cartes.
      ja: 「カード」と指定されていなければ、戦場と墓地の材料を混ぜてよい。
    new-object:
      rules: [702.167a, 400.7]
      en: It returns as a new object, without its former counters or Auras.
      fr: Il revient comme un nouvel objet, sans ses anciens marqueurs ni auras.
      ja: 新しいオブジェクトとして戻り、以前のカウンターやオーラは残らない。
  explanations:
    702.167a:
      en: Exiling the permanent and the materials is part of the cost. When the ability resolves, only the card with craft returns, transformed, to its owner.
      fr: Exiler le permanent et les matériaux fait partie du coût. Quand la capacité se résout, seule la carte avec façonner revient, transformée, à son propriétaire.
      ja: パーマネントと材料の追放はコストの一部である。能力の解決時には、作製を持つカードだけが変身した状態でオーナーのもとへ戻る。
