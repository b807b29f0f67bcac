# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
void:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: void, evidence: rule 207.2c}]
  fr: [{text: vide, evidence: model}]
  ja: [{text: 虚空, reading: こくう, evidence: model}]
  definition:
    en: Rewards a turn in which any nonland permanent left the battlefield, or any spell was cast with warp.
    fr: Récompense un tour où un permanent non-terrain a quitté le champ de bataille, ou un sort a été lancé avec la distorsion.
    ja: 土地でないパーマネントが戦場を離れたか、呪文がワープで唱えられたターンに利益を与える。
  related: [warp, revolt]
