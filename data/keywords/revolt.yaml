# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
revolt:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: revolt, evidence: rule 207.2c}]
  fr: [{text: révolte, evidence: card Decommission}]
  ja: [{text: 紛争, reading: ふんそう, evidence: card Decommission}]
  definition:
    en: Rewards a turn in which a permanent that you controlled left the battlefield.
    fr: Récompense un tour où un permanent que vous contrôliez a quitté le champ de bataille.
    ja: 自分がコントロールしていたパーマネントが戦場を離れたターンに利益を与える。
  related: [morbid, void]
