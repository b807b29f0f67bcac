# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
offspring:
  kind: KeywordAbility
  rules: [702.175]
  en: [{text: offspring, evidence: glossary 2026-08-07}]
  fr: [{text: progéniture, evidence: card Warren Warleader}]
  ja: [{text: 新生, reading: しんせい, evidence: glossary 2026-01-16}]
  definition:
    en: Pay this additional cost as you cast the creature to get a 1/1 token copy of it when it enters.
    fr: Payez ce coût supplémentaire en lançant la créature pour obtenir, quand elle arrive, un jeton 1/1 qui en est une copie.
    ja: クリーチャーを唱える際にこの追加コストを支払うと、戦場に出たときに1/1のコピー・トークンを得る。
  first_set: BLB
  appears_on: [creature]
  related: [squad, kicker]
  abilities:
    additional-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.175a]
      en: Pay an additional cost
      fr: Payer un coût supplémentaire
      ja: 追加コストを支払う
    small-copy:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.175a]
      en: Create a 1/1 copy
      fr: Créer une copie 1/1
      ja: 1/1のコピーを生成する
  notes:
    once-only:
      rules: [702.175a]
      en: The cost can be paid only once, and the token does not make another.
      fr: Le coût ne se paie qu'une fois, et le jeton n'en produit pas d'autre.
      ja: コストは一度しか支払えず、トークンがさらに増えることもない。
    countered:
      rules: [702.175a]
      en: If the spell is countered, there is no token.
      fr: Si le sort est contrecarré, il n'y a pas de jeton.
      ja: 呪文が打ち消されたら、トークンは得られない。
  explanations:
    702.175a:
      en: The permanent's triggered ability checks that the additional cost was paid. The token is a 1/1 copy, without the original's counters.
      fr: La capacité déclenchée du permanent vérifie que le coût supplémentaire a été payé. Le jeton est une copie 1/1, sans les marqueurs de l'original.
      ja: パーマネントの誘発型能力は、追加コストが支払われたかを確認する。トークンは1/1のコピーで、元のカウンターは持たない。
