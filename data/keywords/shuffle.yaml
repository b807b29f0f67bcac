# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
shuffle:
  kind: KeywordAction
  core: true
  rules: [701.24]
  en: [{text: shuffle, evidence: glossary 2026-08-07}]
  fr: [{text: mélanger, evidence: card Roamer's Routine}]
  ja: [{text: 切り直す, reading: きりなおす, evidence: glossary 2026-01-16}]
  definition:
    en: To mix cards until nobody knows their order.
    fr: Battre des cartes jusqu'à ce que nul n'en connaisse l'ordre.
    ja: 誰にも順番が分からなくなるまでカードを混ぜること。
  related: [search]
  notes:
    found-cards:
      rules: [701.24b]
      en: A card that you find and must put on top is not mixed in.
      fr: Une carte trouvée que vous devez mettre au-dessus est tenue à part.
      ja: 見つけて一番上に置くカードは、混ぜない。
    missing-card:
      rules: [701.24c]
      en: You shuffle even if the card to be added is gone.
      fr: Vous mélangez même si la carte à ajouter n'est plus là.
      ja: 加えるはずのカードがなくなっていても、切り直す。
  explanations:
    701.24a:
      en: The order must end up random and unknown to every player.
      fr: L'ordre doit devenir aléatoire et inconnu de tous les joueurs.
      ja: 順番は無作為で、どのプレイヤーにも分からない状態にしなければならない。
