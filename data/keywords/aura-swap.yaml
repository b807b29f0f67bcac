# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
aura-swap:
  kind: KeywordAbility
  rules: [702.65]
  en: [{text: aura swap, evidence: glossary 2026-08-07}]
  fr: [{text: échange d'aura, evidence: card Arcanum Wings}]
  ja: [{text: オーラ交換, reading: おーらこうかん, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost to exchange this Aura for another Aura from your hand.
    fr: Payez le coût pour échanger cette aura contre une autre aura de votre main.
    ja: コストを支払い、このオーラを手札の別のオーラと交換する。
  first_set: FUT
  appears_on: [enchantment]
  related: [enchant, ninjutsu]
  abilities:
    exchange:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.65a]
      en: Exchange the Aura
      fr: Échanger l'aura
      ja: オーラを交換する
  notes:
    must-fit:
      rules: [702.65b]
      en: If the new Aura cannot go on the same permanent, nothing moves.
      fr: Si la nouvelle aura ne peut pas aller sur le même permanent, rien ne bouge.
      ja: 新しいオーラを同じパーマネントにつけられなければ、何も動かない。
    must-own:
      rules: [702.65b]
      en: It does nothing if you are not the Aura's owner.
      fr: Rien ne se passe si vous n'êtes pas le propriétaire de l'aura.
      ja: あなたがオーラのオーナーでなければ何も起こらない。
  explanations:
    702.65a:
      en: You decide as the ability resolves whether to exchange, and with which Aura in your hand. That Aura is not cast.
      fr: Vous décidez quand la capacité se résout s'il faut échanger, et avec quelle aura de votre main. Cette aura n'est pas lancée.
      ja: 交換するかどうか、手札のどのオーラにするかは能力の解決時に決める。そのオーラは唱えられたことにならない。
