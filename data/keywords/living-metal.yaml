# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
living-metal:
  kind: KeywordAbility
  rules: [702.161]
  en: [{text: living metal, evidence: glossary 2026-08-07}]
  fr: [{text: métal vivant, evidence: model}]
  ja: [{text: 金属生命体, reading: きんぞくせいめいたい, evidence: glossary 2026-01-16}]
  definition:
    en: The Vehicle is also a creature during your turn.
    fr: Le véhicule est aussi une créature pendant votre tour.
    ja: その機体は、自分のターンの間はクリーチャーでもある。
  appears_on: [artifact]
  related: [crew, more-than-meets-the-eye]
  abilities:
    creature-on-your-turn:
      kind: static-ability
      zones: [battlefield]
      rules: [702.161a]
      en: A creature during your turn
      fr: Une créature pendant votre tour
      ja: 自分のターンの間はクリーチャー
  notes:
    cannot-block:
      rules: [702.161a]
      en: During the turn of an opponent it is not a creature, so it normally cannot block.
      fr: "Au tour d'un adversaire, ce n'est pas une créature : il ne peut donc normalement pas bloquer."
      ja: 対戦相手のターンにはクリーチャーでないので、通常はブロックできない。
    must-wait:
      rules: [302.6]
      en: Without haste, it cannot attack on the turn you get it.
      fr: Sans la célérité, il ne peut pas attaquer le tour où vous l'obtenez.
      ja: 速攻がなければ、得たターンには攻撃できない。
  explanations:
    702.161a:
      en: Throughout your turn the permanent is an artifact creature, with nothing to pay. It keeps its other types.
      fr: Pendant tout votre tour, le permanent est une créature-artefact, sans rien à payer. Il garde ses autres types.
      ja: 自分のターンの間ずっと、パーマネントは支払いなしでアーティファクト・クリーチャーになる。他のタイプも保つ。
