# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
assist:
  kind: KeywordAbility
  rules: [702.132]
  en: [{text: assist, evidence: glossary 2026-08-07}]
  fr: [{text: assistance, evidence: model}]
  ja: [{text: 助力, reading: じょりょく, evidence: glossary 2026-01-16}]
  definition:
    en: Another player of your choice may pay some or all of the spell's generic mana.
    fr: Un autre joueur de votre choix peut payer tout ou partie du mana générique du sort.
    ja: あなたが選んだ他のプレイヤーが、呪文の不特定マナの一部または全部を支払える。
  first_set: BBD
  related: [convoke]
  abilities:
    share:
      kind: static-ability
      zones: [stack]
      rules: [702.132a]
      en: Share the payment
      fr: Partager le paiement
      ja: 支払いを分担する
  notes:
    generic-only:
      rules: [702.132a]
      en: You must pay the colored mana yourself.
      fr: Vous devez payer vous-même le mana coloré.
      ja: 色マナは自分で支払わなければならない。
    anyone:
      rules: [702.132a]
      en: You may ask an opponent, and the chosen player is free to refuse.
      fr: Vous pouvez solliciter un adversaire, et le joueur choisi est libre de refuser.
      ja: 対戦相手に頼んでもよく、選ばれたプレイヤーは断ってもよい。
  explanations:
    702.132a:
      en: The player you pick activates mana abilities before you do, then pays as much of the generic mana as they like. You pay what remains.
      fr: Le joueur choisi active ses capacités de mana avant vous, puis paie autant du mana générique qu'il le veut. Vous payez ce qui reste.
      ja: 選んだプレイヤーがあなたより先にマナ能力を起動し、不特定マナを好きなだけ支払う。残りはあなたが支払う。
