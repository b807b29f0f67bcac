# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
disappear:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: disappear, evidence: rule 207.2c}]
  fr: [{text: disparition, evidence: model}]
  ja: [{text: 消失術, reading: しょうしつじゅつ, evidence: model}]
  definition:
    en: Rewards a turn in which a permanent of yours left the battlefield.
    fr: Récompense un tour où un de vos permanents a quitté le champ de bataille.
    ja: 自分のパーマネントが戦場を離れたターンに利益を与える。
  related: [revolt, void]
