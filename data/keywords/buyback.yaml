# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
buyback:
  kind: KeywordAbility
  rules: [702.27]
  en: [{text: buyback, evidence: glossary 2026-08-07}]
  fr: [{text: rappel, evidence: card Clockspinning}]
  ja: [{text: バイバック, reading: ばいばっく, evidence: glossary 2026-01-16}]
  definition:
    en: You may pay an additional cost. If you do, the card comes back to its owner's hand as the spell resolves.
    fr: Vous pouvez payer un coût supplémentaire. Dans ce cas, la carte revient dans la main de son propriétaire quand le sort se résout.
    ja: 追加コストを支払ってよい。支払ったなら、呪文の解決時にカードがオーナーの手札に戻る。
  first_set: TMP
  appears_on: [instant, sorcery]
  related: [kicker, flashback]
  abilities:
    cost:
      kind: static-ability
      zones: [stack]
      rules: [702.27a]
      en: Offer an additional cost
      fr: Proposer un coût supplémentaire
      ja: 追加コストを提供する
    return:
      kind: static-ability
      zones: [stack]
      rules: [702.27a]
      en: Return to hand
      fr: Renvoyer en main
      ja: 手札に戻る
  notes:
    must-resolve:
      rules: [702.27a, 608.2b]
      en: If the spell is countered or loses all its targets, the card does not come back.
      fr: Si le sort est contrecarré ou perd toutes ses cibles, la carte ne revient pas.
      ja: 呪文が打ち消されたり対象をすべて失ったりすると、カードは戻らない。
    decide-first:
      rules: [702.27a, 601.2b]
      en: You decide as you cast the spell, before seeing any response.
      fr: Vous décidez en lançant le sort, avant de voir la moindre réponse.
      ja: 支払うかどうかは、対応を見る前、呪文を唱える際に決める。
  explanations:
    702.27a:
      en: With the additional cost paid, the resolving spell goes straight from the stack to its owner's hand, never touching the graveyard.
      fr: Si le coût supplémentaire est payé, le sort qui se résout va droit de la pile à la main de son propriétaire, sans passer par le cimetière.
      ja: 追加コストを支払っていれば、解決する呪文は墓地を通らず、スタックから直接オーナーの手札へ行く。
