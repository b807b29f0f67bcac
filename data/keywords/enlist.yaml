# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
enlist:
  kind: KeywordAbility
  rules: [702.154]
  en: [{text: enlist, evidence: glossary 2026-08-07}]
  fr:
    - {text: enrôlement, evidence: card Keldon Flamesage}
    - {text: enrôler, evidence: card Guardian of New Benalia}
  ja: [{text: 後援, reading: こうえん, evidence: glossary 2026-01-16}]
  definition:
    en: As the creature attacks, you may tap another creature of yours that stays back and is free of summoning sickness. The first adds the second's power to its own for the turn.
    fr: Au moment où la créature attaque, vous pouvez engager une autre de vos créatures, restée en retrait et sans mal d'invocation. La première ajoute la force de la seconde à la sienne pour le tour.
    ja: クリーチャーが攻撃する際、参加せず召喚酔いでもない自分の別のクリーチャーをタップしてよい。前者はそのターンの間、後者のパワーを自身に加える。
  first_set: DMU
  appears_on: [creature]
  related: [exalted, crew]
  abilities:
    cost:
      kind: static-ability
      zones: [battlefield]
      rules: [702.154a, 702.154b]
      en: Tap a creature while attacking
      fr: Engager une créature en attaquant
      ja: 攻撃の際にクリーチャーをタップする
    bonus:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.154a, 702.154b]
      en: Add its power
      fr: Ajouter sa force
      ja: そのパワーを加える
  notes:
    new-creatures:
      rules: [702.154a]
      en: You cannot tap a creature that entered this turn, unless it has haste.
      fr: Vous ne pouvez pas engager une créature arrivée ce tour-ci, à moins qu'elle n'ait la célérité.
      ja: このターンに出たクリーチャーは、速攻がなければタップできない。
    power-only:
      rules: [702.154a]
      en: Only power is added, not toughness or abilities.
      fr: Seule la force s'ajoute, pas l'endurance ni les capacités.
      ja: 加えるのはパワーだけで、タフネスや能力は加えない。
  explanations:
    702.154a:
      en: You may tap a single creature that is not attacking, if it has haste or you have controlled it all turn. A triggered ability then adds its power for the turn.
      fr: Vous pouvez engager une seule créature qui n'attaque pas, si elle a la célérité ou si vous la contrôlez depuis le début du tour. Une capacité déclenchée ajoute alors sa force pour le tour.
      ja: 攻撃しないクリーチャーのうち、速攻を持つかターンの初めからコントロールしている１体をタップできる。その後、誘発型能力がそのパワーをターンの間加える。
