# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
mountainwalk:
  kind: KeywordAbility
  rules: [702.14]
  en: [{text: mountainwalk, evidence: glossary 2026-08-07}]
  fr: [{text: traversée des montagnes, evidence: card Glissa's Courier}]
  ja: [{text: 山渡り, reading: やまわたり, evidence: glossary 2026-01-16}]
  definition:
    en: The creature cannot be blocked if the defending player controls a Mountain.
    fr: La créature ne peut pas être bloquée si le joueur défenseur contrôle une montagne.
    ja: 防御プレイヤーが山をコントロールしていれば、そのクリーチャーはブロックされない。
  first_set: LEA
  appears_on: [creature]
  related: [landwalk]
  abilities:
    unblockable:
      kind: static-ability
      zones: [battlefield]
      rules: [702.14b, 702.14c]
      en: Cannot be blocked if the land is present
      fr: Ne peut pas être bloquée si le terrain est présent
      ja: 該当する土地があればブロックされない
  notes:
    by-subtype:
      rules: [702.14c, 305.6]
      en: Any land that is a Mountain counts, whatever its name.
      fr: Tout terrain qui est une montagne compte, quel que soit son nom.
      ja: 山である土地なら、名前を問わず該当する。
    no-cancelling:
      rules: [702.14d]
      en: Having the same ability does not let a creature block it.
      fr: Avoir la même capacité ne permet pas à une créature de la bloquer.
      ja: 同じ能力を持つクリーチャーでも、ブロックできるようにはならない。
