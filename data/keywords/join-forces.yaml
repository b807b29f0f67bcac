# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
join-forces:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: join forces, evidence: rule 207.2c}]
  fr: [{text: union des forces, evidence: model}]
  ja: [{text: 同調, reading: どうちょう, evidence: model}]
  definition:
    en: Lets every player contribute mana; the total sets the size of the effect.
    fr: Permet à chaque joueur de fournir du mana ; le total fixe l'ampleur de l'effet.
    ja: 各プレイヤーがマナを出し合い、その合計で効果の大きさが決まる。
  related: [tempting-offer]
