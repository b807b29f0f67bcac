# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
overload:
  kind: KeywordAbility
  rules: [702.96]
  en: [{text: overload, evidence: glossary 2026-08-07}]
  fr: [{text: surcharge, evidence: card Rise and Shine}]
  ja: [{text: 超過, reading: ちょうか, evidence: glossary 2026-01-16}]
  definition:
    en: Cast for this cost, the spell affects everything that fits its description instead of a single target.
    fr: Lancé pour ce coût, le sort affecte tout ce qui correspond à sa description au lieu d'une seule cible.
    ja: このコストで唱えると、呪文は単一の対象の代わりに、記述に該当するすべてに影響する。
  first_set: RTR
  appears_on: [instant, sorcery]
  related: [cleave]
  abilities:
    alternative-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.96a]
      en: Pay an alternative cost
      fr: Payer un coût alternatif
      ja: 代替コストを支払う
    change-text:
      kind: static-ability
      zones: [stack]
      rules: [702.96a, 702.96c]
      en: Change the spell's text
      fr: Changer le texte du sort
      ja: 呪文の文章を変更する
  notes:
    no-targets:
      rules: [702.96b]
      en: The spell no longer targets, so hexproof does not stop it.
      fr: "Le sort ne cible plus : la défense talismanique ne l'arrête donc pas."
      ja: 呪文は対象を取らなくなるので、呪禁では防げない。
    single-alternative:
      rules: [118.9a]
      en: You cannot use it when casting the spell without paying its mana cost.
      fr: Vous ne pouvez pas l'utiliser en lançant le sort sans payer son coût de mana.
      ja: マナ・コストを支払わずに呪文を唱える場合には使えない。
  explanations:
    702.96a:
      en: "Paying this alternative cost rewrites the spell: wherever it says “target”, read “each”."
      fr: "Payer ce coût alternatif réécrit le sort : partout où il dit « ciblé », lisez « chaque »."
      ja: この代替コストを支払うと呪文が書き換わり、「対象」とある箇所はすべて「各」と読む。
