# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
clash:
  kind: KeywordAction
  rules: [701.30]
  en: [{text: clash, evidence: glossary 2026-08-07}]
  fr:
    - {text: confronter, evidence: card Sylvan Echoes}
    - {text: confrontation, evidence: card Sylvan Echoes}
  ja: [{text: 激突, reading: げきとつ, evidence: glossary 2026-01-16}]
  definition:
    en: "To compare your top card with an opponent's: the higher mana value wins. Each card then goes on top of or under its library."
    fr: "Comparer votre carte du dessus à celle d'un adversaire : la plus haute valeur de mana gagne. Chaque carte va ensuite sur ou sous sa bibliothèque."
    ja: 自分と対戦相手の一番上のカードを比べ、マナ総量の大きい方が勝つこと。各カードはその後ライブラリーの上か下に置く。
  related: [scry]
  notes:
    tie:
      rules: [701.30d]
      en: Nobody wins a tie.
      fr: Personne ne gagne en cas d'égalité.
      ja: 同値ならどちらも勝たない。
    decision-order:
      rules: [701.30c]
      en: The active player decides first where their card goes, having seen both.
      fr: Le joueur actif décide en premier où va sa carte, après avoir vu les deux.
      ja: 両方を見たうえで、アクティブ・プレイヤーが先にカードの行き先を決める。
  explanations:
    701.30a:
      en: Win or lose, each participant may send their revealed card to the bottom.
      fr: Gagnant ou non, chaque participant peut envoyer au-dessous sa carte révélée.
      ja: 勝敗にかかわらず、各自は公開したカードを一番下へ送ってよい。
