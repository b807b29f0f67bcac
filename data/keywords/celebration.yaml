# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
celebration:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: celebration, evidence: rule 207.2c}]
  fr: [{text: célébration, evidence: card Armory Mice}]
  ja: [{text: 祝祭, reading: しゅくさい, evidence: card Armory Mice}]
  definition:
    en: Rewards a turn in which at least two nonland permanents entered on your side.
    fr: Récompense un tour où au moins deux permanents non-terrain sont arrivés de votre côté.
    ja: 土地でないパーマネントが自分の側に２つ以上出たターンに利益を与える。
  related: [alliance]
