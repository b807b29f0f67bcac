# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
coven:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: coven, evidence: rule 207.2c}]
  fr: [{text: congrégation, evidence: card Might of the Old Ways}]
  ja: [{text: 集会, reading: しゅうかい, evidence: card Ritual of Hope}]
  definition:
    en: Marks a bonus for controlling at least three creatures whose powers all differ.
    fr: Signale un bonus si vous contrôlez au moins trois créatures de forces toutes différentes.
    ja: パワーが互いに異なるクリーチャーを３体以上コントロールしている場合のボーナスを示す。
  related: [formidable]
