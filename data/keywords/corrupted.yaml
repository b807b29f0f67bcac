# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
corrupted:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: corrupted, evidence: card Zealot's Conviction}]
  fr: [{text: corrompu, evidence: card Feed the Infection}]
  ja: [{text: 堕落, reading: だらく, evidence: card Feed the Infection}]
  definition:
    en: Marks a bonus that needs an opponent to have at least three poison counters.
    fr: Signale un bonus qui exige qu'un adversaire ait au moins trois marqueurs « poison ».
    ja: 対戦相手が毒カウンターを３個以上持っている場合のボーナスを示す。
  related: [toxic]
