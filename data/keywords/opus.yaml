# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
opus:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: opus, evidence: rule 207.2c}]
  fr: [{text: opus, evidence: card Deluge Virtuoso}]
  ja: [{text: 演目, reading: えんもく, evidence: card Deluge Virtuoso}]
  definition:
    en: Marks abilities that trigger when you cast an instant or sorcery, and do better if you spent at least five mana on it.
    fr: Signale des capacités qui se déclenchent quand vous lancez un éphémère ou un rituel, et font mieux si vous y avez dépensé au moins cinq manas.
    ja: インスタントやソーサリーを唱えると誘発し、マナを５点以上支払っていれば強くなる能力を示す。
  related: [magecraft, repartee]
