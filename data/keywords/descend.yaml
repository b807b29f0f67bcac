# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
descend:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: descend, evidence: rule 207.2c}]
  fr: [{text: descente, evidence: card Didact Echo}]
  ja: [{text: 落魄, reading: らくはく, evidence: card Didact Echo}]
  definition:
    en: Marks a bonus for having at least the stated number of permanent cards, 4 or 8, in your graveyard.
    fr: Signale un bonus si votre cimetière contient au moins le nombre indiqué de cartes de permanent, 4 ou 8.
    ja: 自分の墓地にパーマネント・カードが指定の枚数（4または8）以上ある場合のボーナスを示す。
  related: [fathomless-descent, threshold]
