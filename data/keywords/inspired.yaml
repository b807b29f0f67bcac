# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
inspired:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: inspired, evidence: rule 207.2c}]
  fr: [{text: inspiration, evidence: card Sphinx's Disciple}]
  ja: [{text: 神啓, reading: しんけい, evidence: card Sphinx's Disciple}]
  definition:
    en: Marks abilities that trigger when their creature untaps.
    fr: Signale des capacités qui se déclenchent quand leur créature se dégage.
    ja: そのクリーチャーがアンタップしたときに誘発する能力を示す。
  related: [survival]
