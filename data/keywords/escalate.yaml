# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
escalate:
  kind: KeywordAbility
  rules: [702.120]
  en: [{text: escalate, evidence: glossary 2026-08-07}]
  fr: [{text: intensification, evidence: card Savage Alliance}]
  ja: [{text: 増呪, reading: ぞうじゅ, evidence: glossary 2026-01-16}]
  definition:
    en: The first mode is included; you pay the escalate cost for each further mode.
    fr: Le premier mode est compris ; vous payez le coût d'intensification pour chaque autre mode.
    ja: 最初のモードはそのまま選べ、それ以外のモードごとに増呪コストを支払う。
  first_set: EMN
  appears_on: [instant, sorcery]
  related: [entwine, spree]
  abilities:
    cost:
      kind: static-ability
      zones: [stack]
      rules: [702.120a]
      en: Pay for extra modes
      fr: Payer les modes en plus
      ja: 追加のモードに支払う
  notes:
    no-repeats:
      rules: [700.2d]
      en: You cannot choose the same mode twice.
      fr: Vous ne pouvez pas choisir deux fois le même mode.
      ja: 同じモードを２回選ぶことはできない。
    still-due:
      rules: [702.120a, 118.9d]
      en: It is due even when you cast the spell without paying its mana cost.
      fr: Il faut la payer même quand vous lancez le sort sans payer son coût de mana.
      ja: マナ・コストを支払わずに呪文を唱える場合でも必要である。
  explanations:
    702.120a:
      en: Every mode after the first brings this additional cost again, paid as you cast the spell.
      fr: Chaque mode après le premier entraîne de nouveau ce coût supplémentaire, payé en lançant le sort.
      ja: 最初より後のモードごとにこの追加コストがかかり、呪文を唱える際に支払う。
