# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
bushido:
  kind: KeywordAbility
  rules: [702.45]
  en: [{text: bushido, evidence: glossary 2026-08-07}]
  fr: [{text: bushido, evidence: card Sokenzan Spellblade}]
  ja: [{text: 武士道, reading: ぶしどう, evidence: glossary 2026-01-16}]
  definition:
    en: The creature gets +N/+N for the turn when it blocks or is blocked.
    fr: La créature gagne +N/+N pour le tour quand elle bloque ou est bloquée.
    ja: ブロックするかブロックされると、クリーチャーはそのターンの間+N/+Nの修整を受ける。
  first_set: CHK
  appears_on: [creature]
  related: [flanking, rampage]
  abilities:
    bonus:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.45a]
      en: Get +N/+N
      fr: Gagner +N/+N
      ja: "+N/+Nの修整を受ける"
  notes:
    once:
      rules: [702.45a, 509.3c]
      en: Being blocked by several creatures gives the bonus only once.
      fr: Être bloquée par plusieurs créatures ne donne le bonus qu'une fois.
      ja: 複数のクリーチャーにブロックされても、修整は１回だけである。
    response:
      rules: [702.45a, 603.3]
      en: The bonus uses the stack, so an opponent can kill the creature in response.
      fr: "Le bonus utilise la pile : un adversaire peut donc tuer la créature en réponse."
      ja: この修整はスタックを使うので、対戦相手は対応してクリーチャーを除去できる。
  explanations:
    702.45a:
      en: It triggers whether the creature blocks or is blocked. The +N/+N comes before combat damage and lasts all turn.
      fr: Il se déclenche que la créature bloque ou soit bloquée. Le +N/+N vient avant les blessures de combat et dure tout le tour.
      ja: クリーチャーがブロックしてもブロックされても誘発する。+N/+Nは戦闘ダメージの前に適用され、ターン中続く。
