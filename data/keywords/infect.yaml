# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
infect:
  kind: KeywordAbility
  rules: [702.90]
  en: [{text: infect, evidence: glossary 2026-08-07}]
  fr: [{text: infection, evidence: card Glistening Oil}]
  ja: [{text: 感染, reading: かんせん, evidence: glossary 2026-01-16}]
  definition:
    en: Its damage becomes poison counters for players and -1/-1 counters for creatures.
    fr: Ses blessures deviennent des marqueurs « poison » pour les joueurs et des marqueurs -1/-1 pour les créatures.
    ja: そのダメージは、プレイヤーには毒カウンター、クリーチャーには-1/-1カウンターになる。
  first_set: SOM
  appears_on: [creature]
  related: [wither, toxic]
  abilities:
    damage-as-counters:
      kind: static-ability
      zones: [battlefield, stack, hand, graveyard, library, exile, command]
      rules: [702.90a, 702.90e]
      en: Damage gives counters
      fr: Les blessures donnent des marqueurs
      ja: ダメージがカウンターを与える
  notes:
    still-damage:
      rules: [702.90b, 120.3f]
      en: "It is still damage: it can be prevented, and lifelink applies."
      fr: "Ce sont toujours des blessures : on peut les prévenir, et le lien de vie s'applique."
      ja: ダメージであることに変わりはなく、軽減でき、絆魂も働く。
    planeswalkers:
      rules: [120.3c]
      en: A planeswalker just loses loyalty, as usual.
      fr: Un planeswalker perd simplement de la loyauté, comme d'habitude.
      ja: プレインズウォーカーは通常どおり忠誠度を失うだけである。
  explanations:
    702.90b:
      en: The player loses no life from this damage, and gets a poison counter for each point.
      fr: Ces blessures ne font pas perdre de points de vie au joueur, qui reçoit un marqueur « poison » pour chacune.
      ja: プレイヤーはこのダメージでライフを失わず、1点ごとに毒カウンターを得る。
