# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
wither:
  kind: KeywordAbility
  rules: [702.80]
  en: [{text: wither, evidence: glossary 2026-08-07}]
  fr: [{text: flétrissure, evidence: card Twinblade Slasher}]
  ja: [{text: 萎縮, reading: いしゅく, evidence: glossary 2026-01-16}]
  definition:
    en: Creatures take this source's damage as -1/-1 counters, which stay after the turn.
    fr: Les créatures subissent les blessures de cette source sous forme de marqueurs -1/-1, qui restent après le tour.
    ja: この発生源のダメージは、クリーチャーには－１/－１カウンターとして与えられ、ターンの後も残る。
  first_set: SHM
  appears_on: [creature, instant]
  related: [infect]
  abilities:
    counters:
      kind: static-ability
      zones: [battlefield, stack, hand, graveyard, library, exile, command]
      rules: [702.80a, 702.80c]
      en: Damage as -1/-1 counters
      fr: Des blessures en marqueurs -1/-1
      ja: ダメージを－１/－１カウンターにする
  notes:
    still-damage:
      rules: [702.80a, 120.3d]
      en: "It is still damage: it can be prevented, and lifelink applies."
      fr: "Ce sont toujours des blessures : elles peuvent être prévenues, et le lien de vie s'applique."
      ja: ダメージであることに変わりはなく、軽減でき、絆魂も働く。
    indestructible:
      rules: [704.5f]
      en: Bringing toughness to 0 kills even a creature with indestructible.
      fr: Réduire l'endurance à 0 tue même une créature avec l'indestructible.
      ja: タフネスを０にすれば、破壊不能を持つクリーチャーも倒せる。
  explanations:
    702.80a:
      en: All the source's damage to creatures, in combat or not, gives as many -1/-1 counters instead of being marked. Players take it as usual.
      fr: Toutes les blessures de la source aux créatures, en combat ou non, donnent autant de marqueurs -1/-1 au lieu d'être marquées. Les joueurs les subissent normalement.
      ja: この発生源からクリーチャーへのダメージは、戦闘かどうかを問わず、負わせる代わりに同数の－１/－１カウンターを与える。プレイヤーは通常どおり受ける。
