# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
islandcycling:
  kind: KeywordAbility
  rules: [702.29e]
  en: [{text: islandcycling, evidence: glossary 2026-08-07}]
  fr: [{text: recyclage d'île, evidence: card Giant Koi}]
  ja: [{text: 島サイクリング, reading: しまさいくりんぐ, evidence: glossary 2026-01-16}]
