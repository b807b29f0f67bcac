# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
morbid:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: morbid, evidence: rule 207.2c}]
  fr: [{text: morbidité, evidence: card Grim Reaper's Sprint}]
  ja: [{text: 陰鬱, reading: いんうつ, evidence: card Grim Reaper's Sprint}]
  definition:
    en: Rewards a turn in which any creature died.
    fr: Récompense un tour où une créature quelconque est morte.
    ja: いずれかのクリーチャーが死亡したターンに利益を与える。
  related: [revolt]
