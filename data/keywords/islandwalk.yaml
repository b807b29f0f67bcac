# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
islandwalk:
  kind: KeywordAbility
  rules: [702.14]
  en: [{text: islandwalk, evidence: glossary 2026-08-07}]
  fr: [{text: traversée des îles, evidence: card Enclave Elite}]
  ja: [{text: 島渡り, reading: しまわたり, evidence: glossary 2026-01-16}]
  definition:
    en: The creature cannot be blocked if the defending player controls an Island.
    fr: La créature ne peut pas être bloquée si le joueur défenseur contrôle une île.
    ja: 防御プレイヤーが島をコントロールしていれば、そのクリーチャーはブロックされない。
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
      en: Any land that is an Island counts, whatever its name.
      fr: Tout terrain qui est une île compte, quel que soit son nom.
      ja: 島である土地なら、名前を問わず該当する。
    no-cancelling:
      rules: [702.14d]
      en: Having the same ability does not let a creature block it.
      fr: Avoir la même capacité ne permet pas à une créature de la bloquer.
      ja: 同じ能力を持つクリーチャーでも、ブロックできるようにはならない。
