# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
casualty:
  kind: KeywordAbility
  rules: [702.153]
  en: [{text: casualty, evidence: glossary 2026-08-07}]
  fr: [{text: victime, evidence: card Rob the Archives}]
  ja: [{text: 犠牲, reading: ぎせい, evidence: glossary 2026-01-16}]
  definition:
    en: While casting the spell, you may sacrifice a creature whose power is at least N to get a copy of the spell.
    fr: En lançant le sort, vous pouvez sacrifier une créature de force au moins N pour obtenir une copie du sort.
    ja: 呪文を唱える際、パワーがN以上のクリーチャーを生け贄に捧げれば、呪文のコピーを得られる。
  first_set: SNC
  appears_on: [sorcery, instant, planeswalker]
  related: [conspire, bargain]
  abilities:
    cost:
      kind: static-ability
      zones: [stack]
      rules: [702.153a]
      en: Offer an additional cost
      fr: Proposer un coût supplémentaire
      ja: 追加コストを提供する
    copy:
      kind: triggered-ability
      zones: [stack]
      rules: [702.153a]
      en: Copy the spell
      fr: Copier le sort
      ja: 呪文をコピーする
  notes:
    single-creature:
      rules: [702.153a]
      en: You cannot combine the power of several creatures.
      fr: Vous ne pouvez pas additionner la force de plusieurs créatures.
      ja: 複数のクリーチャーのパワーを合計することはできない。
    not-cast:
      rules: [707.10]
      en: The copy is not cast, and resolves before the original.
      fr: La copie n'est pas lancée, et se résout avant l'original.
      ja: コピーは唱えられたことにならず、元のものより先に解決される。
  explanations:
    702.153a:
      en: Sacrificing is an optional additional cost. If it is paid, a triggered ability makes a single copy, whose targets you may change.
      fr: Sacrifier est un coût supplémentaire facultatif. S'il est payé, une capacité déclenchée fait une seule copie, dont vous pouvez changer les cibles.
      ja: 生け贄に捧げることは任意の追加コストである。支払うと誘発型能力がコピーを１つ作り、その対象は変更してよい。
