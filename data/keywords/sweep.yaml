# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
sweep:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: sweep, evidence: rule 207.2c}]
  fr: [{text: balayage, evidence: card Sink into Takenuma}]
  ja: [{text: 掃引, reading: そういん, evidence: card Sink into Takenuma}]
  definition:
    en: Marks spells that grow with each land of a stated type that you choose to return to hand.
    fr: Signale des sorts qui croissent avec chaque terrain du type indiqué que vous choisissez de renvoyer en main.
    ja: 指定のタイプの土地を手札に戻すほど強くなる呪文を示す。
  related: [domain]
