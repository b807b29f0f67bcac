# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
metalcraft:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: metalcraft, evidence: rule 207.2c}]
  fr: [{text: art des métaux, evidence: card Dispatch}]
  ja: [{text: 金属術, reading: きんぞくじゅつ, evidence: card Dispatch}]
  definition:
    en: Marks a bonus for controlling at least three artifacts.
    fr: Signale un bonus si vous contrôlez au moins trois artefacts.
    ja: アーティファクトを３つ以上コントロールしている場合のボーナスを示す。
  related: [affinity]
