# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
nonbasic-landwalk:
  kind: KeywordAbility
  rules: [702.14]
  en: [{text: nonbasic landwalk, evidence: rule 702.14c}]
  fr: [{text: traversée des terrains non-base, evidence: card Dryad Sophisticate}]
  ja: [{text: 基本でない土地渡り, reading: きほんでないとちわたり, evidence: card Dryad Sophisticate}]
  definition:
    en: The creature cannot be blocked if the defending player controls a nonbasic land.
    fr: La créature ne peut pas être bloquée si le joueur défenseur contrôle un terrain non-base.
    ja: 防御プレイヤーが基本でない土地をコントロールしていれば、そのクリーチャーはブロックされない。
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
    supertype-decides:
      rules: [205.4c]
      en: "Only the supertype matters: a land can be a Forest and still be nonbasic."
      fr: "Seul le super-type compte : un terrain peut être une forêt tout en étant non-base."
      ja: 特殊タイプだけで決まる。森であっても基本でない土地はある。
    defender-only:
      rules: [702.14c]
      en: Only the defending player's lands count, never yours.
      fr: Seuls les terrains du joueur défenseur comptent, jamais les vôtres.
      ja: 数えるのは防御プレイヤーの土地だけで、自分のものは関係ない。
