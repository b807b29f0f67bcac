# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
bloodthirst:
  kind: KeywordAbility
  rules: [702.54]
  en: [{text: bloodthirst, evidence: glossary 2026-08-07}]
  fr: [{text: soif de sang, evidence: card Bogardan Lancer}]
  ja: [{text: 狂喜, reading: きょうき, evidence: glossary 2026-01-16}]
  definition:
    en: The creature enters with N +1/+1 counters if an opponent has taken damage during the turn.
    fr: La créature arrive avec N marqueurs +1/+1 si un adversaire a subi des blessures pendant le tour.
    ja: そのターンに対戦相手がダメージを受けていれば、クリーチャーは+1/+1カウンターN個を持って出る。
  first_set: GPT
  appears_on: [creature]
  related: [spectacle, amplify]
  abilities:
    counters:
      kind: static-ability
      zones: [battlefield]
      rules: [702.54a]
      en: Enter with counters
      fr: Arriver avec des marqueurs
      ja: カウンターを持って出る
  notes:
    damage-only:
      rules: [702.54a]
      en: Merely losing life does not count; it has to be damage.
      fr: Une simple perte de points de vie ne compte pas ; il faut des blessures.
      ja: ライフを失っただけでは足りず、ダメージでなければならない。
    any-source:
      rules: [702.54a]
      en: The source of the damage need not be yours.
      fr: La source des blessures n'a pas à être à vous.
      ja: ダメージの発生源はあなたのものでなくてもよい。
  explanations:
    702.54a:
      en: The check is made as the permanent enters. Any amount of damage to any opponent this turn gives exactly N +1/+1 counters.
      fr: On vérifie au moment où le permanent arrive. Toute quantité de blessures à un adversaire ce tour-ci donne exactement N marqueurs +1/+1.
      ja: パーマネントが出る際に確認する。このターンの対戦相手へのダメージが何点でも、+1/+1カウンターはちょうどN個である。
