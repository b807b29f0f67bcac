# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
grandeur:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: grandeur, evidence: rule 207.2c}]
  fr: [{text: majesté, evidence: card Tarox Bladewing}]
  ja: [{text: 壮大, reading: そうだい, evidence: card Tarox Bladewing}]
  definition:
    en: Marks abilities paid for by discarding another card with the same name.
    fr: Signale des capacités qui se paient en se défaussant d'une autre carte du même nom.
    ja: 同じ名前の別のカードを捨てて支払う能力を示す。
  related: [channel]
