# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
raid:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: raid, evidence: rule 207.2c}]
  fr: [{text: saccage, evidence: card Siren Reaver}]
  ja: [{text: 強襲, reading: きょうしゅう, evidence: card Siren Reaver}]
  definition:
    en: Rewards a turn in which you attacked.
    fr: Récompense un tour où vous avez attaqué.
    ja: 自分が攻撃したターンに利益を与える。
  related: [battalion]
