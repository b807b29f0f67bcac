# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
legendary-landwalk:
  kind: KeywordAbility
  rules: [702.14]
  en: [{text: legendary landwalk, evidence: "card Ayumi, the Last Visitor"}]
  fr: [{text: traversée des terrains légendaires, evidence: "card Ayumi, the Last Visitor"}]
  ja: [{text: 伝説の土地渡り, reading: でんせつのとちわたり, evidence: "card Ayumi, the Last Visitor"}]
  definition:
    en: The creature cannot be blocked if the defending player controls a legendary land.
    fr: La créature ne peut pas être bloquée si le joueur défenseur contrôle un terrain légendaire.
    ja: 防御プレイヤーが伝説の土地をコントロールしていれば、そのクリーチャーはブロックされない。
  first_set: LEG
  appears_on: [creature]
  related: [landwalk]
  abilities:
    unblockable:
      kind: static-ability
      zones: [battlefield]
      rules: [702.14b, 702.14c]
      en: Cannot be blocked if the land is present
      fr: Ne peut pas être bloquée si le terrain est présent
      ja: 該当する土地があればブロックされない
  notes:
    must-be-land:
      rules: [702.14c]
      en: "Another kind of legendary permanent is not enough: it must be a land."
      fr: "Un autre permanent légendaire ne suffit pas : il faut un terrain."
      ja: 他の伝説のパーマネントでは足りず、土地でなければならない。
    defender-only:
      rules: [702.14c]
      en: Only the defending player's lands count, never yours.
      fr: Seuls les terrains du joueur défenseur comptent, jamais les vôtres.
      ja: 数えるのは防御プレイヤーの土地だけで、自分のものは関係ない。
