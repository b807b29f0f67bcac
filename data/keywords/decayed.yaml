# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
decayed:
  kind: KeywordAbility
  rules: [702.147]
  en: [{text: decayed, evidence: glossary 2026-08-07}]
  fr: [{text: décomposition, evidence: card Rot-Curse Rakshasa}]
  ja: [{text: 腐乱, reading: ふらん, evidence: glossary 2026-01-16}]
  definition:
    en: The creature cannot block, and if it attacks you sacrifice it at end of combat.
    fr: La créature ne peut pas bloquer, et si elle attaque, vous la sacrifiez à la fin du combat.
    ja: そのクリーチャーはブロックできず、攻撃したなら戦闘終了時に生け贄に捧げる。
  first_set: MID
  appears_on: [creature]
  related: [blitz]
  abilities:
    no-block:
      kind: static-ability
      zones: [battlefield]
      rules: [702.147a]
      en: Forbid blocking
      fr: Interdire de bloquer
      ja: ブロックを禁じる
    sacrifice:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.147a]
      en: Sacrifice after an attack
      fr: Sacrifier après une attaque
      ja: 攻撃後に生け贄に捧げる
  notes:
    damage-first:
      rules: [702.147a]
      en: The creature deals its combat damage before it is sacrificed.
      fr: La créature inflige ses blessures de combat avant d'être sacrifiée.
      ja: クリーチャーは、生け贄に捧げられる前に戦闘ダメージを与える。
    may-wait:
      rules: [702.147a]
      en: It need not attack, and can stay indefinitely if it does not.
      fr: Elle n'est pas obligée d'attaquer, et peut rester indéfiniment tant qu'elle s'en abstient.
      ja: 攻撃する義務はなく、しなければいつまでも残れる。
  explanations:
    702.147a:
      en: A static ability forbids blocking. A triggered ability, set off by the attack, has it sacrificed at the end of combat.
      fr: Une capacité statique interdit de bloquer. Une capacité déclenchée par l'attaque la fait sacrifier à la fin du combat.
      ja: 常在型能力がブロックを禁じる。攻撃による誘発型能力が、戦闘終了時にそれを生け贄に捧げさせる。
