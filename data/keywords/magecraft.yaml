# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
magecraft:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: magecraft, evidence: rule 207.2c}]
  fr: [{text: sorcellerie, evidence: card Archmage Emeritus}]
  ja: [{text: 魔技, reading: まぎ, evidence: card Archmage Emeritus}]
  definition:
    en: Marks abilities that trigger for each instant or sorcery spell that you cast or copy.
    fr: Signale des capacités qui se déclenchent pour chaque sort d'éphémère ou de rituel que vous lancez ou copiez.
    ja: 自分がインスタントやソーサリーの呪文を唱えるかコピーするたびに誘発する能力を示す。
  related: [prowess, opus]
