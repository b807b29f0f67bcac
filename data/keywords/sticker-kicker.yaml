# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
sticker-kicker:
  kind: KeywordAbility
  rules: [702.33h]
  en: [{text: sticker kicker, evidence: glossary 2026-08-07}]
  fr: [{text: kick de sticker, evidence: model}]
  ja: [{text: ステッカー・キッカー, reading: すてっかーきっかー, evidence: glossary 2026-01-16}]
  definition:
    en: An optional additional cost. Paying it gives you a ticket counter and lets you place a sticker on the spell.
    fr: Un coût supplémentaire facultatif. Le payer vous donne un marqueur « ticket » et vous permet de placer un sticker sur le sort.
    ja: 任意の追加コスト。支払うとチケット・カウンターを得て、その呪文にステッカーを貼れる。
  related: [kicker]
  abilities:
    kicker:
      kind: static-ability
      zones: [stack]
      rules: [702.33h]
      en: Pay an optional cost
      fr: Payer un coût facultatif
      ja: 任意のコストを支払う
    sticker:
      kind: static-ability
      zones: [stack]
      rules: [702.33h]
      en: Get a ticket and place a sticker
      fr: Obtenir un ticket et placer un sticker
      ja: チケットを得てステッカーを貼る
  notes:
    is-kicker:
      rules: [702.33h, 702.33d]
      en: It counts as kicker for any card that refers to that keyword.
      fr: Il compte comme un kick pour toute carte qui se réfère à ce mot-clé.
      ja: キッカーを参照するカードに対しては、そのキーワードとして扱う。
    while-casting:
      rules: [702.33h]
      en: The ticket comes as you cast, so you get it even if the spell is countered.
      fr: "Le ticket vient au moment où vous lancez : vous l'obtenez même si le sort est contrecarré."
      ja: チケットは唱える際に得るので、呪文が打ち消されても手に入る。
