# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
pack-tactics:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: pack tactics, evidence: rule 207.2c}]
  fr: [{text: tactique de meute, evidence: card Gnoll Hunter}]
  ja: [{text: 集団戦術, reading: しゅうだんせんじゅつ, evidence: card Gnoll Hunter}]
  definition:
    en: Rewards attacking with this creature when the attackers' powers total at least 6.
    fr: Récompense le fait d'attaquer avec cette créature quand les forces des attaquants totalisent au moins 6.
    ja: このクリーチャーで攻撃し、攻撃側のパワーの合計が6以上なら利益を与える。
  related: [battalion, formidable]
