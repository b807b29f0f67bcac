# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
councils-dilemma:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: council's dilemma, evidence: rule 207.2c}]
  fr: [{text: dilemme du conseil, evidence: card Travel Through Caradhras}]
  ja: [{text: 動議, reading: どうぎ, evidence: card Travel Through Caradhras}]
  definition:
    en: Marks a vote in which every ballot has an effect, not just the majority.
    fr: Signale un vote où chaque voix a un effet, et pas seulement la majorité.
    ja: 多数決ではなく、各票がそれぞれ効果を持つ投票を示す。
  related: [vote, will-of-the-council]
