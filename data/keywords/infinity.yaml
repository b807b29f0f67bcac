# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
infinity:
  kind: KeywordAbility
  rules: [702.186]
  en:
    - {text: infinity, evidence: glossary 2026-08-07}
    - {text: ∞, evidence: rule 702.186}
  fr: [{text: infini, evidence: model}]
  ja: [{text: インフィニティ, reading: いんふぃにてぃ, evidence: glossary 2026-01-16}]
  definition:
    en: The ability written after the infinity symbol works only once the permanent has been harnessed.
    fr: La capacité écrite après le symbole infini ne fonctionne qu'une fois la puissance du permanent exploitée.
    ja: インフィニティ記号の後に書かれた能力は、パーマネントが装着された後にのみ働く。
  appears_on: [artifact]
  related: [harness, max-speed]
  abilities:
    conditional-ability:
      kind: static-ability
      zones: [battlefield]
      rules: [702.186a, 702.186b]
      en: Has the ability once harnessed
      fr: A la capacité une fois sa puissance exploitée
      ja: 装着されると能力を持つ
  notes:
    lasts:
      rules: [701.64b]
      en: Harnessing it once is enough, for as long as it stays on the battlefield.
      fr: Il suffit d'exploiter sa puissance une fois, tant qu'il reste sur le champ de bataille.
      ja: 一度装着すれば、戦場にある限り有効である。
    not-copied:
      rules: [701.64b]
      en: A copy of the permanent must be harnessed separately.
      fr: Il faut exploiter la puissance d'une copie du permanent séparément.
      ja: そのパーマネントのコピーは、別に装着する必要がある。
  explanations:
    702.186b:
      en: Until it is harnessed, the permanent does not have the ability after the infinity symbol at all.
      fr: Tant que sa puissance n'est pas exploitée, le permanent n'a pas du tout la capacité qui suit le symbole infini.
      ja: 装着されるまで、パーマネントはインフィニティ記号の後の能力をそもそも持たない。
