# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
vanishing:
  kind: KeywordAbility
  rules: [702.63]
  en: [{text: vanishing, evidence: glossary 2026-08-07}]
  fr: [{text: disparition, evidence: card Tidewalker}]
  ja: [{text: 消失, reading: しょうしつ, evidence: glossary 2026-01-16}]
  definition:
    en: This permanent starts with N time counters, and you remove 1 at each of your upkeeps. You sacrifice it when the last goes.
    fr: Ce permanent commence avec N marqueurs « temps », et vous en retirez 1 à chacun de vos entretiens. Vous le sacrifiez quand le dernier part.
    ja: このパーマネントは時間カウンターN個を持って始まり、自分のアップキープごとに１個取り除く。なくなったら生け贄に捧げる。
  first_set: PLC
  appears_on: [creature, enchantment, artifact]
  related: [fading, suspend]
  abilities:
    counters:
      kind: static-ability
      zones: [battlefield]
      rules: [702.63a]
      en: Enter with counters
      fr: Arriver avec des marqueurs
      ja: カウンターを得て出る
    countdown:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.63a]
      en: Remove a time counter at your upkeep
      fr: Retirer un marqueur « temps » à votre entretien
      ja: 自分のアップキープに時間カウンターを取り除く
    sacrifice:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.63a]
      en: Sacrifice it at the end
      fr: Le sacrifier à la fin
      ja: 最後に生け贄に捧げる
  notes:
    unlike-fading:
      rules: [702.63a, 702.32a]
      en: It goes with its last counter, one turn sooner than with fading.
      fr: Il part avec son dernier marqueur, un tour plus tôt qu'avec l'évanescence.
      ja: 最後のカウンターとともに去るので、消散より１ターン早い。
    no-counters:
      rules: [702.63a]
      en: A permanent that never had a time counter is not sacrificed.
      fr: Un permanent qui n'a jamais eu de marqueur « temps » n'est pas sacrifié.
      ja: 時間カウンターが初めからないパーマネントは、生け贄に捧げられない。
  explanations:
    702.63a:
      en: The permanent gets N time counters as it enters and counts down at your upkeep. Losing the last, by any means, makes you sacrifice it.
      fr: Le permanent reçoit N marqueurs « temps » à l'arrivée et les décompte à votre entretien. Perdre le dernier, par tout moyen, vous le fait sacrifier.
      ja: パーマネントは出る際に時間カウンターN個を得て、自分のアップキープに減らしていく。方法を問わず最後のものを失うと、生け贄に捧げる。
