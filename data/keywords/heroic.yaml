# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
heroic:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: heroic, evidence: rule 207.2c}]
  fr: [{text: héroïque, evidence: card Triton Fortune Hunter}]
  ja: [{text: 英雄的, reading: えいゆうてき, evidence: card Triton Fortune Hunter}]
  definition:
    en: Marks abilities that trigger when you cast a spell targeting their creature.
    fr: Signale des capacités qui se déclenchent quand vous lancez un sort ciblant leur créature.
    ja: そのクリーチャーを対象とする呪文を自分が唱えたときに誘発する能力を示す。
  related: [valiant]
