# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
fabricate:
  kind: KeywordAbility
  rules: [702.123]
  en: [{text: fabricate, evidence: glossary 2026-08-07}]
  fr: [{text: fabrication, evidence: card Propeller Pioneer}]
  ja: [{text: 製造, reading: せいぞう, evidence: glossary 2026-01-16}]
  definition:
    en: When it enters, choose between N +1/+1 counters on it and N 1/1 Servo tokens.
    fr: Quand elle arrive, choisissez entre N marqueurs +1/+1 sur elle et N jetons Servo 1/1.
    ja: これが戦場に出たとき、これに+1/+1カウンターをN個置くか、1/1の霊気装置トークンをN体得るかを選ぶ。
  first_set: KLD
  appears_on: [creature]
  related: [riot, endure]
  abilities:
    enters:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.123a]
      en: Choose counters or tokens
      fr: Choisir des marqueurs ou des jetons
      ja: カウンターかトークンを選ぶ
  notes:
    no-split:
      rules: [702.123a]
      en: You cannot split N between counters and tokens.
      fr: Vous ne pouvez pas répartir N entre marqueurs et jetons.
      ja: Nをカウンターとトークンに分けることはできない。
    removed-first:
      rules: [702.123a]
      en: If the creature is killed in response, you still get the tokens.
      fr: Si la créature est tuée en réponse, vous obtenez quand même les jetons.
      ja: 対応してクリーチャーが除去されても、トークンは得られる。
  explanations:
    702.123a:
      en: You choose as it resolves. If the N +1/+1 counters are not placed, you create N Servo tokens, which are colorless 1/1 artifact creatures.
      fr: Vous choisissez à la résolution. Si les N marqueurs +1/+1 ne sont pas placés, vous créez N jetons Servo, qui sont des créatures-artefacts 1/1 incolores.
      ja: 選ぶのは解決時である。+1/+1カウンターN個を置かなければ、無色の1/1のアーティファクト・クリーチャーである霊気装置トークンをN体生成する。
