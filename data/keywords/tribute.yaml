# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
tribute:
  kind: KeywordAbility
  rules: [702.104]
  en: [{text: tribute, evidence: glossary 2026-08-07}]
  fr: [{text: tribut, evidence: card Snake of the Golden Grove}]
  ja: [{text: 貢納, reading: こうのう, evidence: glossary 2026-01-16}]
  definition:
    en: An opponent whom you choose decides whether this creature enters with N +1/+1 counters. A refusal triggers another of its abilities.
    fr: Un adversaire que vous choisissez décide si cette créature arrive avec N marqueurs +1/+1. Un refus déclenche une autre de ses capacités.
    ja: 自分の選んだ対戦相手が、このクリーチャーに＋１/＋１カウンターN個を置いて出すかを決める。拒むと別の能力が誘発する。
  first_set: BNG
  appears_on: [creature]
  related: [fabricate]
  abilities:
    choice:
      kind: static-ability
      zones: [battlefield]
      rules: [702.104a]
      en: An opponent chooses
      fr: Un adversaire choisit
      ja: 対戦相手が選ぶ
  notes:
    too-late:
      rules: [702.104a]
      en: By the time of the choice, it is too late to counter the spell.
      fr: Au moment du choix, il est trop tard pour contrecarrer le sort.
      ja: 選択の時点では、もう呪文を打ち消せない。
    all-or-nothing:
      rules: [702.104a, 702.104b]
      en: The opponent gives all the counters or none.
      fr: L'adversaire donne tous les marqueurs ou aucun.
      ja: 対戦相手はカウンターを全部置くか、まったく置かないかのどちらかである。
  explanations:
    702.104a:
      en: As the creature enters, you pick an opponent, who is free to add N +1/+1 counters to it. The stack is not used.
      fr: Au moment où la créature arrive, vous désignez un adversaire, libre de lui ajouter N marqueurs +1/+1. La pile n'est pas utilisée.
      ja: 戦場に出る際に対戦相手を選び、その相手はそのクリーチャーに＋１/＋１カウンターN個を追加してもよい。スタックは使わない。
