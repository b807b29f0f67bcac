# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
flurry:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: flurry, evidence: rule 207.2c}]
  fr: [{text: rafale, evidence: card Wayspeaker Bodyguard}]
  ja: [{text: 疾風, reading: しっぷう, evidence: card Wayspeaker Bodyguard}]
  definition:
    en: Marks abilities that trigger on the second spell you cast in a turn.
    fr: Signale des capacités qui se déclenchent au deuxième sort que vous lancez dans un tour.
    ja: ターン中に自分が２つ目の呪文を唱えると誘発する能力を示す。
  related: [magecraft]
