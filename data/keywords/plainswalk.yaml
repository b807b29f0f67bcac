# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
plainswalk:
  kind: KeywordAbility
  rules: [702.14]
  en: [{text: plainswalk, evidence: glossary 2026-08-07}]
  fr: [{text: traversée des plaines, evidence: card Boggart Arsonists}]
  ja: [{text: 平地渡り, reading: へいちわたり, evidence: glossary 2026-01-16}]
  definition:
    en: This creature is impossible to block while the defending player has a Plains.
    fr: Cette créature est impossible à bloquer tant que le joueur défenseur a une plaine.
    ja: 防御プレイヤーに平地があるかぎり、このクリーチャーはブロックされない。
  first_set: LEG
  appears_on: [creature]
  related: [landwalk]
  abilities:
    evasion:
      kind: static-ability
      zones: [battlefield]
      rules: [702.14b, 702.14c]
      en: No blocking for a player with a Plains
      fr: Un joueur ayant une plaine ne peut pas bloquer
      ja: 平地があるプレイヤーはブロックできない
  notes:
    subtype:
      rules: [702.14c]
      en: "A land that makes white mana is not enough: it needs the Plains subtype."
      fr: "Un terrain qui produit du mana blanc ne suffit pas : il lui faut le sous-type plaine."
      ja: 白マナを出す土地というだけでは足りず、平地のサブタイプが必要である。
    no-cancelling:
      rules: [702.14d]
      en: Having plainswalk does not help a creature block another that has it.
      fr: Avoir la traversée des plaines n'aide pas une créature à en bloquer une autre qui l'a.
      ja: 平地渡りを持っていても、同じく持つクリーチャーをブロックする助けにはならない。
