# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
plot:
  kind: KeywordAbility
  rules: [702.170]
  en: [{text: plot, evidence: glossary 2026-08-07}]
  fr:
    - {text: complot, evidence: card Demonic Ruckus}
    - {text: comploter, evidence: card Demonic Ruckus}
  ja: [{text: 計画, reading: けいかく, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the plot cost to exile this card from your hand, and cast it for free on a later turn. Both use sorcery timing.
    fr: Payez le coût de complot pour exiler cette carte de votre main, et lancez-la gratuitement à un tour ultérieur. Les deux se font au moment permis pour un rituel.
    ja: 計画コストを支払ってこのカードを手札から追放し、後のターンに無償で唱える。どちらもソーサリーのタイミングで行う。
  first_set: OTJ
  appears_on: [creature, sorcery, enchantment]
  related: [foretell, suspend]
  abilities:
    exile:
      kind: static-ability
      zones: [hand]
      rules: [702.170a]
      en: Pay now to cast later
      fr: Payer maintenant pour lancer plus tard
      ja: 先に支払い、後で唱える
  notes:
    no-response:
      rules: [702.170b]
      en: "Plotting is a special action: nobody can respond to it."
      fr: "Comploter est une action spéciale : personne ne peut y répondre."
      ja: 計画は特別な処理なので、誰も対応できない。
    timing:
      rules: [702.170d]
      en: Even with flash, the exiled card must wait for your main phase and an empty stack.
      fr: Même avec le flash, la carte exilée doit attendre votre phase principale et une pile vide.
      ja: 追放されたカードは、瞬速を持っていても、自分のメイン・フェイズでスタックが空になるまで待つ必要がある。
  explanations:
    702.170a:
      en: Plot works from the hand, in your main phase, with priority and an empty stack. You pay, and the card is exiled and becomes plotted.
      fr: Le complot s'utilise depuis la main, à votre phase principale, avec la priorité et une pile vide. Vous payez, et la carte est exilée et devient complotée.
      ja: 計画は、自分のメイン・フェイズに優先権がありスタックが空のとき、手札から使う。支払うとカードは追放され、計画された状態になる。
