# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
formidable:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: formidable, evidence: rule 207.2c}]
  fr: [{text: redoutable, evidence: card Circle of Elders}]
  ja: [{text: 圧倒, reading: あっとう, evidence: card Circle of Elders}]
  definition:
    en: Marks a bonus that applies when the powers of your creatures total at least 8.
    fr: Signale un bonus qui s'applique quand les forces de vos créatures totalisent au moins 8.
    ja: 自分のクリーチャーのパワーの合計が8以上の場合のボーナスを示す。
  related: [ferocious, pack-tactics]
