# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
graft:
  kind: KeywordAbility
  rules: [702.58]
  en: [{text: graft, evidence: glossary 2026-08-07}]
  fr: [{text: greffe, evidence: card Llanowar Reborn}]
  ja: [{text: 移植, reading: いしょく, evidence: glossary 2026-01-16}]
  definition:
    en: The permanent starts with N +1/+1 counters. Each time another creature enters, you may move a +1/+1 counter from the permanent to it.
    fr: Le permanent commence avec N marqueurs +1/+1. Chaque fois qu'une autre créature arrive, vous pouvez déplacer un marqueur +1/+1 du permanent vers elle.
    ja: パーマネントは最初から+1/+1カウンターN個を持つ。他のクリーチャーが戦場に出るたび、そのパーマネントから+1/+1カウンター1個をそれに移動してもよい。
  first_set: DIS
  appears_on: [creature, land]
  related: [modular, evolve]
  abilities:
    starting-counters:
      kind: static-ability
      zones: [battlefield]
      rules: [702.58a]
      en: Starts with +1/+1 counters
      fr: Commence avec des marqueurs +1/+1
      ja: 最初から+1/+1カウンターを持つ
    move-counter:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.58a]
      en: Move a counter
      fr: Déplacer un marqueur
      ja: カウンターを移動する
  notes:
    any-creature:
      rules: [702.58a, 115.10a]
      en: It does not target, and works for an opponent's creatures too.
      fr: Elle ne cible pas et vaut aussi pour les créatures d'un adversaire.
      ja: 対象を取らず、対戦相手のクリーチャーにも働く。
    last-counter:
      rules: [704.5f]
      en: A 0/0 creature that gives away its last counter dies.
      fr: Une créature 0/0 qui cède son dernier marqueur meurt.
      ja: 最後のカウンターを譲った0/0のクリーチャーは死亡する。
  explanations:
    702.58a:
      en: Each new creature triggers graft while the permanent has a +1/+1 counter left. Moving the counter is optional.
      fr: Chaque nouvelle créature déclenche la greffe tant qu'il reste un marqueur +1/+1 au permanent. Déplacer le marqueur est facultatif.
      ja: パーマネントに+1/+1カウンターが残る限り、新しいクリーチャーごとに移植が誘発する。カウンターの移動は任意である。
