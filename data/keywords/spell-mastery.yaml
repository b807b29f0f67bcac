# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
spell-mastery:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: spell mastery, evidence: rule 207.2c}]
  fr: [{text: maîtrise de sort, evidence: card Unholy Hunger}]
  ja: [{text: 魔巧, reading: まこう, evidence: card Unholy Hunger}]
  definition:
    en: Marks a bonus that applies when your graveyard holds at least two cards that are instants or sorceries.
    fr: Signale un bonus qui s'applique quand votre cimetière contient au moins deux cartes d'éphémère ou de rituel.
    ja: 自分の墓地にインスタントやソーサリーのカードが合計２枚以上ある場合のボーナスを示す。
  related: [threshold]
