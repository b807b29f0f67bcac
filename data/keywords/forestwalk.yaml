# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
forestwalk:
  kind: KeywordAbility
  rules: [702.14]
  en: [{text: forestwalk, evidence: glossary 2026-08-07}]
  fr: [{text: traversée des forêts, evidence: card Koth's Courier}]
  ja: [{text: 森渡り, reading: もりわたり, evidence: glossary 2026-01-16}]
