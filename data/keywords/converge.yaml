# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
converge:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: converge, evidence: rule 207.2c}]
  fr: [{text: convergence, evidence: card Painful Truths}]
  ja: [{text: 収斂, reading: しゅうれん, evidence: card Painful Truths}]
  definition:
    en: Marks effects that grow with how many colors of mana paid for the spell.
    fr: Signale des effets qui croissent avec le nombre de couleurs de mana ayant payé le sort.
    ja: 呪文に支払ったマナの色の数に応じて大きくなる効果を示す。
  related: [sunburst, adamant]
