# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
reinforce:
  kind: KeywordAbility
  rules: [702.77]
  en: [{text: reinforce, evidence: glossary 2026-08-07}]
  fr: [{text: renfort, evidence: card Rustic Clachan}]
  ja: [{text: 補強, reading: ほきょう, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost and discard this card to give a target creature N +1/+1 counters.
    fr: Payez le coût et défaussez-vous de cette carte pour donner N marqueurs +1/+1 à une créature ciblée.
    ja: コストを支払いこのカードを捨てると、対象のクリーチャーに＋１/＋１カウンターN個を置く。
  first_set: MOR
  appears_on: [creature, instant, sorcery, land, kindred]
  related: [scavenge, cycling]
  abilities:
    counters:
      kind: activated-ability
      zones: [hand]
      rules: [702.77a]
      en: Discard for counters
      fr: Se défausser pour des marqueurs
      ja: 捨ててカウンターを置く
  notes:
    timing:
      rules: [702.77a, 117.1b]
      en: You can use it any time you have priority, even in combat.
      fr: Vous pouvez l'utiliser dès que vous avez la priorité, même en combat.
      ja: 優先権があれば、戦闘中でも使える。
    not-a-spell:
      rules: [702.77a]
      en: No spell is cast, so there is no spell that could be countered.
      fr: "Aucun sort n'est lancé : il n'y a donc pas de sort à contrecarrer."
      ja: 呪文を唱えるのではないので、打ち消せる呪文は存在しない。
  explanations:
    702.77a:
      en: This activated ability works only from the hand. Discarding is part of the cost, and the target gets its N counters when it resolves.
      fr: Cette capacité activée ne fonctionne que depuis la main. Se défausser fait partie du coût, et la cible reçoit ses N marqueurs à la résolution.
      ja: この起動型能力は手札でのみ働く。捨てることはコストの一部で、対象は解決時にカウンターN個を得る。
