# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
companion:
  kind: KeywordAbility
  rules: [702.139]
  en: [{text: companion, evidence: glossary 2026-08-07}]
  fr: [{text: compagnon, evidence: card Yasmin Khan}]
  ja: [{text: 相棒, reading: あいぼう, evidence: glossary 2026-01-16}]
  definition:
    en: If your starting deck meets its condition, you may reveal this card from outside the game before you begin. Later, pay {3} when you could cast a sorcery to put it in your hand.
    fr: Si votre deck de départ remplit sa condition, vous pouvez révéler cette carte, gardée en dehors de la partie, avant de commencer. Plus tard, payez {3} quand vous pourriez lancer un rituel pour la mettre dans votre main.
    ja: 開始時のデッキが条件を満たすなら、始める前にゲームの外部のこのカードを公開できる。その後、ソーサリーを唱えられるときに{3}を支払って手札に加える。
  first_set: IKO
  appears_on: [creature]
  related: [partner]
  abilities:
    outside:
      kind: static-ability
      zones: []
      rules: [702.139a]
      en: Join from outside the game
      fr: Venir d'en dehors de la partie
      ja: ゲームの外部から加わる
  notes:
    no-response:
      rules: [702.139a, 116.2g]
      en: Paying {3} is a special action, so nobody can respond. You still have to cast the card afterwards.
      fr: "Payer {3} est une action spéciale : personne ne peut y répondre. Il vous reste ensuite à lancer la carte."
      ja: "{3}の支払いは特別な処理なので、誰も対応できない。カードはその後で唱える必要がある。"
    starting-deck:
      rules: [702.139b]
      en: The condition ignores your sideboard but includes your commander.
      fr: La condition ignore votre réserve mais inclut votre commandant.
      ja: 条件はサイドボードを見ないが、統率者は含める。
  explanations:
    702.139a:
      en: You may reveal only a single companion, whose condition your starting deck meets. You may pay {3} to take it, once only, in your main phase with the stack empty.
      fr: Vous ne pouvez révéler qu'un seul compagnon, dont votre deck de départ remplit la condition. Vous pouvez payer {3} pour le prendre, une seule fois, pendant votre phase principale, la pile étant vide.
      ja: 公開できる相棒は、開始時のデッキが条件を満たす１枚だけである。自分のメイン・フェイズでスタックが空のとき、１回だけ{3}を支払って手に入れられる。
