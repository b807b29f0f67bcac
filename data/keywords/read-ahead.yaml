# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
read-ahead:
  kind: KeywordAbility
  rules: [702.155]
  en: [{text: read ahead, evidence: glossary 2026-08-07}]
  fr: [{text: lecture rapide, evidence: card Love Song of Night and Day}]
  ja: [{text: 先読, reading: さきよみ, evidence: glossary 2026-01-16}]
  definition:
    en: You choose the chapter at which this Saga starts; earlier chapters are skipped.
    fr: Vous choisissez le chapitre auquel cette saga commence ; les chapitres précédents sont passés.
    ja: この英雄譚をどの章から始めるかを選ぶ。それより前の章は飛ばされる。
  first_set: DMU
  appears_on: [enchantment]
  related: [saga]
  abilities:
    starting-chapter:
      kind: static-ability
      zones: [battlefield]
      rules: [702.155a, 702.155b]
      en: Start at the chosen chapter
      fr: Commencer au chapitre choisi
      ja: 選んだ章から始める
  notes:
    no-response:
      rules: [702.155b]
      en: You choose as the Saga enters, so nobody can act before it has its counters.
      fr: "Vous choisissez au moment où la saga arrive : personne ne peut agir avant qu'elle ait ses marqueurs."
      ja: 選ぶのは英雄譚が出る際なので、カウンターが置かれる前には誰も行動できない。
    doubled-counters:
      rules: [702.155a]
      en: If an effect doubles the counters as it enters, only the chapter matching the total triggers, if there is any.
      fr: Si un effet double les marqueurs à l'arrivée, seul le chapitre correspondant au total se déclenche, s'il existe.
      ja: 出る際のカウンターが効果で倍になると、合計に一致する章があればそれだけが誘発する。
  explanations:
    702.155a:
      en: During the Saga's first turn, a chapter triggers only if its number equals the count of lore counters.
      fr: Pendant le premier tour de la saga, un chapitre ne se déclenche que si son numéro égale le nombre de marqueurs « sapience ».
      ja: 英雄譚の最初のターンには、番号が伝承カウンターの数と等しい章だけが誘発する。
