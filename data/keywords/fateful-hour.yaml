# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
fateful-hour:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: fateful hour, evidence: rule 207.2c}]
  fr: [{text: heure fatidique, evidence: card Thraben Doomsayer}]
  ja: [{text: 窮地, reading: きゅうち, evidence: card Gavony Ironwright}]
  definition:
    en: Marks a bonus that applies when your life total is at most 5.
    fr: Signale un bonus qui s'applique quand votre total de points de vie est d'au plus 5.
    ja: 自分のライフ総量が5以下の場合のボーナスを示す。
  related: [hellbent]
