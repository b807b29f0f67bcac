# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
squad:
  kind: KeywordAbility
  rules: [702.157]
  en: [{text: squad, evidence: glossary 2026-08-07}]
  fr: [{text: escouade, evidence: card Wasteland Raider}]
  ja: [{text: 分隊, reading: ぶんたい, evidence: glossary 2026-01-16}]
  definition:
    en: Pay this additional cost as often as you like. When the creature enters, each payment gives you a token copy of it.
    fr: Payez ce coût supplémentaire autant de fois que vous voulez. Quand la créature arrive, chaque paiement vous en donne un jeton copie.
    ja: この追加コストは好きな回数支払える。クリーチャーが出たとき、支払いごとにそのコピー・トークンを得る。
  first_set: 40K
  appears_on: [creature]
  related: [offspring, replicate]
  abilities:
    payment:
      kind: static-ability
      zones: [stack]
      rules: [702.157a]
      en: Pay repeatedly
      fr: Payer plusieurs fois
      ja: 繰り返し支払う
    tokens:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.157a]
      en: A token per payment
      fr: Un jeton par paiement
      ja: 支払いごとにトークンを得る
  notes:
    countered:
      rules: [702.157a]
      en: If the spell is countered, you get no tokens.
      fr: Si le sort est contrecarré, vous n'obtenez aucun jeton.
      ja: 呪文が打ち消されると、トークンは得られない。
    no-chain:
      rules: [702.157a, 702.157b]
      en: The tokens have squad but make no more, since nothing was paid for them.
      fr: Les jetons ont l'escouade mais n'en font pas d'autres, car rien n'a été payé pour eux.
      ja: トークンも分隊を持つが、支払いがないのでそれ以上は増えない。
  explanations:
    702.157a:
      en: Squad links a repeatable additional cost to a triggered ability. When the creature enters, it creates a token copy per payment.
      fr: L'escouade lie un coût supplémentaire répétable à une capacité déclenchée. Quand la créature arrive, celle-ci crée un jeton copie par paiement.
      ja: 分隊は、繰り返せる追加コストと誘発型能力を結びつける。クリーチャーが出たとき、後者は支払いごとにコピー・トークンを生成する。
