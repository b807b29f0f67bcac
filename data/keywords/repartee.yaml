# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
repartee:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: repartee, evidence: rule 207.2c}]
  fr: [{text: riposte, evidence: card Graduation Day}]
  ja: [{text: 即妙, reading: そくみょう, evidence: card Graduation Day}]
  definition:
    en: Marks abilities that trigger when you cast an instant or sorcery targeting any creature.
    fr: Signale des capacités qui se déclenchent quand vous lancez un éphémère ou un rituel ciblant une créature quelconque.
    ja: いずれかのクリーチャーを対象とするインスタントやソーサリーを唱えたときに誘発する能力を示す。
  related: [heroic, opus]
