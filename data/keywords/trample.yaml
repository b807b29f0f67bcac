# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
trample:
  kind: KeywordAbility
  core: true
  rules: [702.19]
  en: [{text: trample, evidence: glossary 2026-08-07}]
  fr: [{text: piétinement, evidence: card Angry Rabble}]
  ja: [{text: トランプル, reading: とらんぷる, evidence: glossary 2026-01-16}]
  definition:
    en: Once this attacker has assigned lethal damage to all its blockers, its spare combat damage can go to whatever it is attacking.
    fr: Une fois que cet attaquant a attribué des blessures mortelles à tous ses bloqueurs, son surplus de blessures de combat peut aller à ce qu'il attaque.
    ja: この攻撃クリーチャーは、すべてのブロック・クリーチャーに致死ダメージを割り振れば、余った戦闘ダメージを攻撃先へ通せる。
  first_set: LEA
  appears_on: [creature]
  related: [trample-over-planeswalkers, deathtouch]
  abilities:
    excess:
      kind: static-ability
      zones: [battlefield]
      rules: [702.19a]
      en: Pass spare damage through
      fr: Faire passer le surplus de blessures
      ja: 余ったダメージを通す
  notes:
    deathtouch:
      rules: [702.19b, 702.2c]
      en: With deathtouch, 1 damage per blocker is enough, and the remainder can go through.
      fr: Avec le contact mortel, 1 blessure par bloqueur suffit, et le surplus peut passer.
      ja: 接死があれば各ブロック・クリーチャーに１点のダメージで足り、残りは通せる。
    protection:
      rules: [702.19b]
      en: A blocker with protection or indestructible holds back no more damage than any other.
      fr: Un bloqueur avec la protection ou l'indestructible ne retient pas plus de blessures qu'un autre.
      ja: プロテクションや破壊不能を持つブロック・クリーチャーでも、受け止めるダメージは他と変わらない。
    blockers-gone:
      rules: [702.19d]
      en: If every blocker is gone, all the damage goes through.
      fr: Si tous les bloqueurs ont disparu, toutes les blessures passent.
      ja: ブロック・クリーチャーがすべていなくなれば、ダメージは全部通る。
  explanations:
    702.19a:
      en: Trample matters only for an attacker's combat damage. It does nothing when the creature blocks or fights.
      fr: Le piétinement ne compte que pour les blessures de combat d'un attaquant. Il ne fait rien quand la créature bloque ou se bat.
      ja: トランプルは攻撃側の戦闘ダメージにのみ関係する。クリーチャーがブロックや格闘をするときには働かない。
    702.19b:
      en: Every blocker must be assigned lethal damage before any can go to what is being attacked. Damage already taken or assigned at the same time counts; whether it will be prevented does not.
      fr: Chaque bloqueur doit se voir attribuer des blessures mortelles avant qu'il en aille à ce qui est attaqué. Les blessures déjà subies ou attribuées en même temps comptent ; qu'elles soient prévenues ou non n'importe pas.
      ja: すべてのブロック・クリーチャーに致死ダメージを割り振って初めて、攻撃先へ回せる。すでに受けた、または同時に割り振られるダメージは数え、軽減は無視する。
