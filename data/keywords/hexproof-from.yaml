# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
hexproof-from:
  kind: KeywordAbility
  rules: [702.11d]
  en: [{text: hexproof from, evidence: rule 702.11d}]
  fr: [{text: défense talismanique contre, evidence: card Eradicator Valkyrie}]
  ja: [{text: からの呪禁, reading: からのじゅごん, evidence: card Eradicator Valkyrie}]
  definition:
    en: Opponents cannot target the permanent with a spell that has the stated quality, or an ability from such a source.
    fr: Les adversaires ne peuvent pas cibler le permanent avec un sort ayant la qualité indiquée, ni avec une capacité d'une telle source.
    ja: 対戦相手は、指定の性質を持つ呪文や、そのような発生源の能力でそのパーマネントを対象にできない。
  first_set: DOM
  appears_on: [creature]
  related: [hexproof, protection]
  abilities:
    by-quality:
      kind: static-ability
      zones: [battlefield]
      rules: [702.11d]
      en: Limits what can target it
      fr: Limite ce qui peut le cibler
      ja: 対象にできるものを制限する
  notes:
    not-protection:
      rules: [702.11d]
      en: Unlike protection, it prevents no damage.
      fr: Contrairement à la protection, elle ne prévient pas de blessures.
      ja: プロテクションと違い、ダメージは軽減しない。
    lost-together:
      rules: [702.11e]
      en: An effect that removes hexproof removes this variant too.
      fr: Un effet qui retire la défense talismanique retire aussi cette variante.
      ja: 呪禁を失わせる効果は、この変種も失わせる。
