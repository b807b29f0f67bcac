# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
constellation:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: constellation, evidence: rule 207.2c}]
  fr: [{text: constellation, evidence: card Eidolon of Blossoms}]
  ja: [{text: 星座, reading: せいざ, evidence: card Eidolon of Blossoms}]
  definition:
    en: Marks abilities that trigger each time an enchantment enters on your side.
    fr: Signale des capacités qui se déclenchent chaque fois qu'un enchantement arrive de votre côté.
    ja: 自分の側にエンチャントが出るたびに誘発する能力を示す。
  related: [eerie, landfall]
