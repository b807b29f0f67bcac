# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
alliance:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: alliance, evidence: rule 207.2c}]
  fr: [{text: alliance, evidence: card Social Climber}]
  ja: [{text: 団結, reading: だんけつ, evidence: card Social Climber}]
  definition:
    en: Marks abilities that trigger each time another creature enters on your side.
    fr: Signale des capacités qui se déclenchent chaque fois qu'une autre créature arrive de votre côté.
    ja: 自分の側に他のクリーチャーが出るたびに誘発する能力を示す。
  related: [rally, constellation]
