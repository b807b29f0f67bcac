# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
multikicker:
  kind: KeywordAbility
  rules: [702.33]
  en: [{text: multikicker, evidence: glossary 2026-08-07}]
  fr: [{text: multikick, evidence: card Everflowing Chalice}]
  ja: [{text: 多重キッカー, reading: たじゅうきっかー, evidence: glossary 2026-01-16}]
  definition:
    en: An additional cost that you may pay as often as you like while casting the spell. The card says what each payment brings.
    fr: Un coût supplémentaire que vous pouvez payer à volonté en lançant le sort. La carte dit ce que rapporte chaque paiement.
    ja: 呪文を唱える際に何度でも支払える追加コスト。支払いごとに何を得るかはカードに書かれている。
  first_set: WWK
  appears_on: [creature, instant, artifact, enchantment]
  related: [kicker, replicate]
  abilities:
    repeatable-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.33c]
      en: Pay an additional cost repeatedly
      fr: Payer un coût supplémentaire plusieurs fois
      ja: 追加コストを繰り返し支払う
  notes:
    counts-as-kicked:
      rules: [702.33c, 702.33d]
      en: A single payment is enough for the spell to count as kicked.
      fr: Un seul paiement suffit pour que le sort soit kické.
      ja: 一度でも支払えば、呪文はキッカーされたことになる。
    announced-first:
      rules: [702.33d, 601.2b]
      en: You announce how many times you pay at the start, and cannot change that after an opponent responds.
      fr: Vous annoncez au départ combien de fois vous payez et ne pouvez plus le changer après la réponse d'un adversaire.
      ja: 支払う回数は最初に宣言し、対戦相手が対応した後に変えることはできない。
