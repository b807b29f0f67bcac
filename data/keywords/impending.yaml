# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
impending:
  kind: KeywordAbility
  rules: [702.176]
  en: [{text: impending, evidence: glossary 2026-08-07}]
  fr: [{text: imminence, evidence: card Overlord of the Balemurk}]
  ja: [{text: 兆候, reading: ちょうこう, evidence: glossary 2026-01-16}]
  definition:
    en: Cast for this cost, the permanent gets N time counters and is not a creature while any remain. Remove a counter at your end step.
    fr: Lancé pour ce coût, le permanent reçoit N marqueurs « temps » et n'est pas une créature tant qu'il en reste. Retirez un marqueur à votre étape de fin.
    ja: このコストで唱えると、パーマネントは時間カウンターN個を得て、それが残る間はクリーチャーでない。自分の終了ステップにカウンターを1個取り除く。
  first_set: DSK
  appears_on: [creature, enchantment]
  related: [suspend, vanishing]
  abilities:
    alternative-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.176a]
      en: Pay an alternative cost
      fr: Payer un coût alternatif
      ja: 代替コストを支払う
    time-counters:
      kind: static-ability
      zones: [stack, battlefield]
      rules: [702.176a]
      en: Starts with time counters
      fr: Commence avec des marqueurs « temps »
      ja: 最初から時間カウンターを持つ
    not-creature:
      kind: static-ability
      zones: [battlefield]
      rules: [702.176a]
      en: Not yet a creature
      fr: Pas encore une créature
      ja: まだクリーチャーではない
    countdown:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.176a]
      en: Remove a counter
      fr: Retirer un marqueur
      ja: カウンターを取り除く
  notes:
    creature-spell:
      rules: [702.176a]
      en: On the stack it is still a creature spell.
      fr: Sur la pile, c'est toujours un sort de créature.
      ja: スタック上ではクリーチャー・呪文のままである。
    abilities-work:
      rules: [702.176a]
      en: Its other abilities work while it waits.
      fr: Ses autres capacités fonctionnent pendant l'attente.
      ja: 待っている間も、他の能力は働く。
  explanations:
    702.176a:
      en: Only if this alternative cost was paid does the permanent get time counters, lose them over time and wait to be a creature.
      fr: C'est seulement si ce coût alternatif a été payé que le permanent reçoit des marqueurs « temps », les perd peu à peu et attend pour être une créature.
      ja: この代替コストを支払った場合に限り、パーマネントは時間カウンターを得て、それを徐々に失い、クリーチャーになるのを待つ。
