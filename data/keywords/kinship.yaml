# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
kinship:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: kinship, evidence: rule 207.2c}]
  fr: [{text: parenté, evidence: card Wandering Graybeard}]
  ja: [{text: 族系, reading: ぞくけい, evidence: card Wandering Graybeard}]
  definition:
    en: In your upkeep, lets you reveal your library's top card for a bonus if it has a creature type in common with this creature.
    fr: Pendant votre entretien, permet de révéler la carte du dessus de votre bibliothèque pour un bonus si elle a un type de créature en commun avec cette créature.
    ja: 自分のアップキープに、ライブラリーの一番上のカードがこのクリーチャーと共通のクリーチャー・タイプを持つなら、公開してボーナスを得られる。
  related: [changeling]
