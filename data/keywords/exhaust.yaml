# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
exhaust:
  kind: KeywordAbility
  rules: [702.177]
  en: [{text: exhaust, evidence: glossary 2026-08-07}]
  fr: [{text: épuisement, evidence: card Rangers' Refueler}]
  ja: [{text: 消尽, reading: しょうじん, evidence: glossary 2026-01-16}]
  definition:
    en: Marks an activated ability that can be used only once.
    fr: Signale une capacité activée utilisable une seule fois.
    ja: １回しか使えない起動型能力を示す。
  first_set: DFT
  appears_on: [creature, artifact]
  related: [boast, power-up]
  abilities:
    limited:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.177a]
      en: Activate a single time
      fr: Activer une seule fois
      ja: １回だけ起動する
  notes:
    resets:
      rules: [702.177a, 400.7]
      en: A permanent that leaves and comes back is a new object, and can use it again.
      fr: Un permanent qui part et revient est un nouvel objet, et peut la réutiliser.
      ja: 離れて戻ったパーマネントは新しいオブジェクトなので、再び使える。
    each-ability:
      rules: [702.177a]
      en: The limit applies to each ability separately, and is not reset on a new turn.
      fr: La limite s'applique à chaque capacité séparément, et ne repart pas à un nouveau tour.
      ja: 制限は能力ごとに別々で、新しいターンになっても戻らない。
  explanations:
    702.177a:
      en: The ability after the keyword can be activated a single time, which is spent even if it is countered.
      fr: La capacité qui suit le mot-clé peut être activée une seule fois, et cet usage est perdu même si elle est contrecarrée.
      ja: キーワードに続く能力は１回だけ起動でき、打ち消されてもその分は消費される。
