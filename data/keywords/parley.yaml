# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
parley:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: parley, evidence: rule 207.2c}]
  fr: [{text: pourparler, evidence: card Cutthroat Negotiator}]
  ja: [{text: 協議, reading: きょうぎ, evidence: card Cutthroat Negotiator}]
  definition:
    en: Has every player reveal their top card and then draw. Your reward depends on which of those cards are lands.
    fr: Chaque joueur révèle sa carte du dessus, puis pioche. Votre récompense dépend de celles de ces cartes qui sont des terrains.
    ja: 各プレイヤーが一番上のカードを公開し、その後で引く。見返りは、それらのカードが土地かどうかで決まる。
  related: [clash]
