# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
split-second:
  kind: KeywordAbility
  rules: [702.61]
  en: [{text: split second, evidence: glossary 2026-08-07}]
  fr: [{text: fraction de seconde, evidence: card V.A.T.S.}]
  ja: [{text: 刹那, reading: せつな, evidence: glossary 2026-01-16}]
  definition:
    en: While this spell is on the stack, nobody can cast another spell, and only mana abilities can be activated.
    fr: Tant que ce sort est sur la pile, personne ne peut lancer d'autre sort, et seules les capacités de mana peuvent être activées.
    ja: この呪文がスタックにある間、誰も他の呪文を唱えられず、起動できるのはマナ能力だけである。
  first_set: TSP
  appears_on: [instant, creature, enchantment]
  related: [mana-ability]
  abilities:
    lock:
      kind: static-ability
      zones: [stack]
      rules: [702.61a]
      en: Forbid most responses
      fr: Interdire la plupart des réponses
      ja: ほとんどの対応を禁じる
  notes:
    triggers:
      rules: [702.61b]
      en: Triggered abilities still work, so ward can counter the spell.
      fr: "Les capacités déclenchées fonctionnent toujours : la parade peut donc contrecarrer le sort."
      ja: 誘発型能力は働くので、護法はこの呪文を打ち消せる。
    special-actions:
      rules: [702.61b, 116.2b]
      en: Special actions remain allowed, such as paying a morph cost.
      fr: Les actions spéciales restent permises, comme payer un coût de mue.
      ja: 変異コストの支払いなど、特別な処理は行える。
  explanations:
    702.61a:
      en: The ban on other spells and on activating anything but mana abilities binds all players, and ends once the spell leaves the stack.
      fr: L'interdiction des autres sorts et d'activer autre chose que des capacités de mana lie tous les joueurs, et cesse dès que le sort quitte la pile.
      ja: 他の呪文とマナ能力以外の起動の禁止は全プレイヤーに及び、呪文がスタックを離れると終わる。
