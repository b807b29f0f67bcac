# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
deathtouch:
  kind: KeywordAbility
  core: true
  rules: [702.2]
  en: [{text: deathtouch, evidence: glossary 2026-08-07}]
  fr: [{text: contact mortel, evidence: card Sultai Devotee}]
  ja: [{text: 接死, reading: せっし, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword by which even one point of a source's damage destroys a creature.
    fr: Un mot-clé par lequel une seule blessure de sa source suffit à détruire une créature.
    ja: 発生源からの１点のダメージでもクリーチャーを破壊できるようにするキーワード。
  first_set: FUT
  appears_on: [creature]
  related: [trample, indestructible]
  abilities:
    lethal:
      kind: static-ability
      zones: [battlefield, stack, hand, graveyard, library, exile, command]
      rules: [702.2a, 702.2d]
      en: Make any damage lethal
      fr: Rendre mortelle toute blessure
      ja: どんなダメージも致死にする
  notes:
    any-damage:
      rules: [702.2b]
      en: It applies to damage outside combat too, but only against creatures.
      fr: Il s'applique aussi aux blessures hors combat, mais seulement contre les créatures.
      ja: 戦闘以外のダメージにも適用されるが、クリーチャーに対してだけである。
    with-trample:
      rules: [702.2c, 702.19b]
      en: With trample, 1 damage to each blocking creature is enough, and the remainder can go through.
      fr: Avec le piétinement, 1 blessure à chaque créature bloqueuse suffit, et le reste peut passer.
      ja: トランプルがあれば、各ブロック・クリーチャーには１点のダメージで足り、残りは通せる。
  explanations:
    702.2b:
      en: A state-based action destroys a creature that has just taken damage from a source with deathtouch, however high its toughness.
      fr: Une action basée sur l'état détruit une créature qui vient de subir des blessures d'une source avec le contact mortel, si haute que soit son endurance.
      ja: 接死を持つ発生源からダメージを受けたばかりのクリーチャーは、タフネスがどれほど高くても状況起因処理で破壊される。
