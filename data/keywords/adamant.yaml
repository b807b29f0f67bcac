# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
adamant:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: adamant, evidence: rule 207.2c}]
  fr: [{text: inflexible, evidence: card Unexplained Vision}]
  ja: [{text: 一徹, reading: いってつ, evidence: card Unexplained Vision}]
  definition:
    en: Marks a bonus for spending at least three mana of the same type, usually a color, on the spell.
    fr: Signale un bonus si au moins trois manas du même type, en général une couleur, ont été dépensés pour le sort.
    ja: その呪文に同じタイプ（通常は色）のマナを３点以上支払った場合のボーナスを示す。
  related: [converge]
