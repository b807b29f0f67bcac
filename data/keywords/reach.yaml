# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
reach:
  kind: KeywordAbility
  core: true
  rules: [702.17]
  en: [{text: reach, evidence: glossary 2026-08-07}]
  fr: [{text: portée, evidence: card Spider-Bot}]
  ja: [{text: 到達, reading: とうたつ, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that lets a creature block those with flying.
    fr: Un mot-clé qui permet à une créature de bloquer celles qui ont le vol.
    ja: クリーチャーが飛行を持つものをブロックできるようにするキーワード。
  first_set: LEA
  appears_on: [creature]
  related: [flying]
  abilities:
    block-fliers:
      kind: static-ability
      zones: [battlefield]
      rules: [702.17a, 702.17b]
      en: Block creatures with flying
      fr: Bloquer les créatures avec le vol
      ja: 飛行を持つクリーチャーをブロックする
  notes:
    not-flying:
      rules: [702.17b]
      en: "Reach is not flying: it gives no evasion when attacking."
      fr: "La portée n'est pas le vol : elle ne donne aucune évasion en attaque."
      ja: 到達は飛行ではなく、攻撃時の回避にはならない。
    other-evasion:
      rules: [509.1b]
      en: Other restrictions on blocking, such as menace, still apply.
      fr: Les autres restrictions pour bloquer, comme la menace, s'appliquent toujours.
      ja: 威迫など、他のブロック制限は適用されたままである。
  explanations:
    702.17b:
      en: To block an attacker with flying, a creature needs either flying or reach.
      fr: Pour bloquer un attaquant avec le vol, une créature doit avoir le vol ou la portée.
      ja: 飛行を持つ攻撃クリーチャーをブロックするには、飛行か到達が必要である。
