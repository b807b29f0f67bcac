# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
renown:
  kind: KeywordAbility
  rules: [702.112]
  en: [{text: renown, evidence: glossary 2026-08-07}]
  fr: [{text: réputation, evidence: card Knight of the Pilgrim's Road}]
  ja: [{text: 高名, reading: こうめい, evidence: glossary 2026-01-16}]
  definition:
    en: When a player takes combat damage from this creature and it is not yet renowned, it gains N +1/+1 counters and becomes renowned.
    fr: Quand un joueur subit des blessures de combat de cette créature et qu'elle n'est pas encore réputée, elle gagne N marqueurs +1/+1 et devient réputée.
    ja: このクリーチャーは、プレイヤーに戦闘ダメージを与えたときにまだ高名でなければ、＋１/＋１カウンターN個を得て高名になる。
  first_set: ORI
  appears_on: [creature]
  related: [monstrosity]
  abilities:
    counters:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.112a]
      en: Gain counters, only once
      fr: Gagner des marqueurs, une seule fois
      ja: 一度だけカウンターを得る
  notes:
    stays-renowned:
      rules: [702.112b]
      en: Removing the counters does not let it trigger again.
      fr: Retirer les marqueurs ne lui permet pas de se déclencher de nouveau.
      ja: カウンターを取り除いても、再び誘発することはない。
    several-instances:
      rules: [702.112c]
      en: With several instances, only the first to resolve gives counters.
      fr: Avec plusieurs occurrences, seule la première à se résoudre donne des marqueurs.
      ja: 複数持っていても、カウンターを与えるのは最初に解決したものだけである。
  explanations:
    702.112a:
      en: Combat damage to a player triggers the ability, unless the creature is already renowned. It then gets N counters and that designation.
      fr: Des blessures de combat à un joueur déclenchent la capacité, à moins que la créature ne soit déjà réputée. Elle reçoit alors N marqueurs et cette désignation.
      ja: クリーチャーがまだ高名でなければ、プレイヤーへの戦闘ダメージで能力が誘発する。カウンターN個とその記号を得る。
