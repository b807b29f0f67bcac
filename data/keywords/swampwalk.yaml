# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
swampwalk:
  kind: KeywordAbility
  rules: [702.14]
  en: [{text: swampwalk, evidence: glossary 2026-08-07}]
  fr: [{text: traversée des marais, evidence: card Blistergrub}]
  ja: [{text: 沼渡り, reading: ぬまわたり, evidence: glossary 2026-01-16}]
  definition:
    en: A defending player who has a Swamp cannot block this creature.
    fr: Un joueur défenseur qui a un marais ne peut pas bloquer cette créature.
    ja: 沼がある防御プレイヤーは、このクリーチャーをブロックできない。
  first_set: LEA
  appears_on: [creature]
  related: [landwalk]
  abilities:
    evasion:
      kind: static-ability
      zones: [battlefield]
      rules: [702.14b, 702.14c]
      en: No blocking for a player with a Swamp
      fr: Un joueur ayant un marais ne peut pas bloquer
      ja: 沼があるプレイヤーはブロックできない
  notes:
    whose-swamp:
      rules: [702.14c]
      en: Your own Swamps do not matter, only the defending player's.
      fr: Vos propres marais ne comptent pas, seulement ceux du joueur défenseur.
      ja: 自分の沼は関係なく、防御プレイヤーのものだけを見る。
    subtype:
      rules: [702.14c]
      en: Any land with the Swamp subtype counts, even tapped.
      fr: Tout terrain ayant le sous-type marais compte, même engagé.
      ja: 沼のサブタイプを持つ土地なら、タップ状態でも数える。
