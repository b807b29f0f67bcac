# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
lieutenant:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: lieutenant, evidence: rule 207.2c}]
  fr: [{text: lieutenant, evidence: card Tyrant's Familiar}]
  ja: [{text: 副官, reading: ふくかん, evidence: card Tyrant's Familiar}]
  definition:
    en: Marks a bonus for controlling your own commander.
    fr: Signale un bonus si vous contrôlez votre propre commandant.
    ja: 自分の統率者をコントロールしている場合のボーナスを示す。
  related: [eminence]
