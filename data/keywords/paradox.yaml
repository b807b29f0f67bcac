# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
paradox:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: paradox, evidence: rule 207.2c}]
  fr: [{text: paradoxe, evidence: card Surge of Brilliance}]
  ja: [{text: パラドックス, reading: ぱらどっくす, evidence: card Surge of Brilliance}]
  definition:
    en: Rewards casting spells from a zone other than your hand.
    fr: Récompense le fait de lancer des sorts depuis une zone autre que votre main.
    ja: 手札以外の領域から呪文を唱えると利益を与える。
  related: [flashback]
