# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
waterbend:
  kind: KeywordAction
  rules: [701.67]
  en: [{text: waterbend, evidence: glossary 2026-08-07}]
  fr:
    - {text: maîtriser l'eau, evidence: card Giant Koi}
    - {text: maîtrise de l'eau, evidence: card Giant Koi}
  ja: [{text: 水の技, reading: みずのわざ, evidence: glossary 2026-01-16}]
  definition:
    en: To pay a cost in which each artifact or creature of yours that you tap stands in for {1}.
    fr: Payer un coût pour lequel chaque artefact ou créature à vous que vous engagez tient lieu de {1}.
    ja: 自分のアーティファクトやクリーチャーをタップするごとに{1}の代わりとなるコストを支払うこと。
  related: [convoke, improvise]
  notes:
    that-cost-only:
      rules: [701.67b]
      en: Tapping pays only this part, not the spell's other costs.
      fr: Engager ne paie que cette portion, pas les autres coûts du sort.
      ja: タップで支払えるのはこの部分だけで、呪文の他のコストは支払えない。
    mana-alone:
      rules: [701.67c]
      en: It counts even if you pay entirely with mana.
      fr: Cela compte même si vous payez entièrement en mana.
      ja: すべてマナで支払っても、行ったことになる。
  explanations:
    701.67a:
      en: You can mix both ways of paying, but tapping replaces only generic mana.
      fr: Vous pouvez combiner les deux façons de payer, mais engager ne remplace que le mana générique.
      ja: 両方の支払い方を併用できるが、タップで代用できるのは不特定マナだけである。
