# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
vigilance:
  kind: KeywordAbility
  core: true
  rules: [702.20]
  en: [{text: vigilance, evidence: glossary 2026-08-07}]
  fr: [{text: vigilance, evidence: card Tapestry Warden}]
  ja: [{text: 警戒, reading: けいかい, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that lets a creature attack without tapping.
    fr: Un mot-clé qui permet à une créature d'attaquer sans s'engager.
    ja: クリーチャーがタップせずに攻撃できるようにするキーワード。
  first_set: LEA
  appears_on: [creature]
  related: [exert]
  abilities:
    no-tapping:
      kind: static-ability
      zones: [battlefield]
      rules: [702.20a, 702.20b]
      en: Attack without tapping
      fr: Attaquer sans s'engager
      ja: タップせずに攻撃する
  notes:
    must-be-untapped:
      rules: [508.1a]
      en: A creature that is already tapped still cannot attack.
      fr: Une créature déjà engagée ne peut toujours pas attaquer.
      ja: すでにタップ状態のクリーチャーは、やはり攻撃できない。
    too-late:
      rules: [702.20b, 508.1f]
      en: Gaining vigilance after attacking does not untap the creature.
      fr: Acquérir la vigilance après avoir attaqué ne dégage pas la créature.
      ja: 攻撃した後で警戒を得ても、クリーチャーはアンタップしない。
  explanations:
    702.20b:
      en: A creature with vigilance does not tap when declared as an attacker. Costs and effects can still tap it.
      fr: Une créature avec la vigilance ne s'engage pas quand elle est déclarée comme attaquant. Des coûts et des effets peuvent toujours l'engager.
      ja: 警戒を持つクリーチャーは、攻撃に指定されてもタップしない。コストや効果でタップすることはある。
