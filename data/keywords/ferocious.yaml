# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
ferocious:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: ferocious, evidence: rule 207.2c}]
  fr: [{text: férocité, evidence: card Shamanic Revelation}]
  ja: [{text: 獰猛, reading: どうもう, evidence: card Shamanic Revelation}]
  definition:
    en: Marks a bonus for controlling a creature whose power is at least 4.
    fr: Signale un bonus si vous contrôlez une créature dont la force est d'au moins 4.
    ja: パワーが4以上のクリーチャーをコントロールしている場合のボーナスを示す。
  related: [formidable]
