# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
valiant:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: valiant, evidence: rule 207.2c}]
  fr: [{text: vaillant, evidence: card Heartfire Hero}]
  ja: [{text: 雄姿, reading: ゆうし, evidence: card Heartfire Hero}]
  definition:
    en: Marks abilities that trigger when your spell or ability targets their creature, but only once in a turn.
    fr: Signale des capacités qui se déclenchent quand un de vos sorts ou capacités cible leur créature, mais une seule fois dans un tour.
    ja: 自分の呪文や能力がそのクリーチャーを対象にしたとき、ターンに１回だけ誘発する能力を示す。
  related: [heroic]
