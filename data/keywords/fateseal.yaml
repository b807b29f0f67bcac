# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
fateseal:
  kind: KeywordAction
  rules: [701.29]
  en: [{text: fateseal, evidence: glossary 2026-08-07}]
  fr: [{text: destin, evidence: card Mesmeric Sliver}]
  ja: [{text: 消術, reading: しょうじゅつ, evidence: glossary 2026-01-16}]
  definition:
    en: To inspect N cards on top of an opponent's library, and leave each on top or send it to the bottom.
    fr: Examiner N cartes du dessus de la bibliothèque d'un adversaire, et laisser chacune au-dessus ou l'envoyer au-dessous.
    ja: 対戦相手のライブラリーの上のカードN枚を見て、それぞれを上に残すか下へ送ること。
  related: [scry]
  notes:
    private:
      rules: [701.29a, 701.20e]
      en: The opponent does not see the cards.
      fr: L'adversaire ne voit pas les cartes.
      ja: 対戦相手はそのカードを見られない。
    no-target:
      rules: [701.29a, 115.10a]
      en: It does not target, so a player with hexproof is not safe.
      fr: "Cela ne cible pas : un joueur avec la défense talismanique n'est pas à l'abri."
      ja: 対象を取らないので、呪禁を持つプレイヤーにも使える。
  explanations:
    701.29a:
      en: You, not the opponent, decide the split and the order at each end.
      fr: C'est vous, et non l'adversaire, qui décidez de la répartition et de l'ordre de chaque côté.
      ja: 上下の振り分けと順番は、対戦相手ではなく自分が決める。
