# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
trample-over-planeswalkers:
  kind: KeywordAbility
  rules: [702.19]
  en: [{text: trample over planeswalkers, evidence: glossary 2026-08-07}]
  fr: [{text: piétinement des planeswalkers, evidence: model}]
  ja: [{text: プレインズウォーカー越えトランプル, reading: ぷれいんずうぉーかーごえとらんぷる, evidence: glossary 2026-01-16}]
  definition:
    en: When this creature attacks a planeswalker, damage beyond what the blockers and its loyalty account for can go to its controller.
    fr: Quand cette créature attaque un planeswalker, les blessures dépassant ce qu'absorbent les bloqueurs et sa loyauté peuvent aller à son contrôleur.
    ja: このクリーチャーがプレインズウォーカーを攻撃したとき、ブロック・クリーチャーと忠誠度の分を超えたダメージをそのコントローラーへ通せる。
  appears_on: [creature]
  related: [trample]
  abilities:
    excess:
      kind: static-ability
      zones: [battlefield]
      rules: [702.19c]
      en: Pass damage on to the player
      fr: Faire passer des blessures au joueur
      ja: プレイヤーまでダメージを通す
  notes:
    ordinary-trample:
      rules: [702.19f]
      en: Ordinary trample never carries damage from a planeswalker to the player.
      fr: Le piétinement ordinaire ne fait jamais passer de blessures d'un planeswalker au joueur.
      ja: 通常のトランプルでは、プレインズウォーカーからプレイヤーへダメージは通らない。
    planeswalker-gone:
      rules: [702.19e]
      en: If the planeswalker leaves combat, the damage can still go to the defending player.
      fr: Si le planeswalker quitte le combat, les blessures peuvent quand même aller au joueur défenseur.
      ja: プレインズウォーカーが戦闘を離れても、ダメージは防御プレイヤーへ通せる。
