# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
nightbound:
  kind: KeywordAbility
  rules: [702.145]
  en: [{text: nightbound, evidence: glossary 2026-08-07}]
  fr: [{text: nocturne, evidence: model}]
  ja: [{text: 夜明, reading: よあけ, evidence: glossary 2026-01-16}]
  definition:
    en: Marks the back face used at night. When day comes, the permanent transforms.
    fr: Signale le verso, utilisé la nuit. Quand le jour vient, le permanent se transforme.
    ja: 夜に使う第2面を示す。昼になると、パーマネントは変身する。
  first_set: MID
  appears_on: [creature, planeswalker, enchantment]
  related: [daybound, transform]
  abilities:
    transform-at-day:
      kind: static-ability
      zones: [battlefield]
      rules: [702.145e]
      en: Transforms when day comes
      fr: Se transforme quand le jour vient
      ja: 昼になると変身する
    no-other-transform:
      kind: static-ability
      zones: [battlefield]
      rules: [702.145e]
      en: Cannot transform otherwise
      fr: Ne peut pas se transformer autrement
      ja: 他の方法では変身できない
  notes:
    active-player-only:
      rules: [731.2b]
      en: Day returns after a turn in which the active player cast at least two spells. Other players' spells do not count.
      fr: Le jour revient après un tour où le joueur actif a lancé au moins deux sorts. Les sorts des autres joueurs ne comptent pas.
      ja: アクティブ・プレイヤーが呪文を2つ以上唱えたターンの後、昼に戻る。他のプレイヤーの呪文は数えない。
    other-effects:
      rules: [702.145e]
      en: An effect that says to transform it does nothing.
      fr: Un effet qui dit de le transformer ne fait rien.
      ja: これを変身させるという効果は、何もしない。
  explanations:
    702.145e:
      en: Nightbound transforms the permanent back to its front face when day comes, and forbids any other way to transform it.
      fr: Nocturne transforme le permanent pour le ramener à son recto quand le jour vient, et interdit toute autre façon de le transformer.
      ja: 夜明は、昼になるとパーマネントを変身させて第1面に戻し、それ以外の方法で変身することを禁じる。
