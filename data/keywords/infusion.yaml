# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
infusion:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: infusion, evidence: rule 207.2c}]
  fr: [{text: apport, evidence: card Foolish Fate}]
  ja: [{text: 注入, reading: ちゅうにゅう, evidence: card Foolish Fate}]
  definition:
    en: Rewards a turn in which you gained life.
    fr: Récompense un tour où vous avez gagné des points de vie.
    ja: 自分がライフを得たターンに利益を与える。
  related: [lifelink]
