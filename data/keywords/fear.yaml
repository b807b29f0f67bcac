# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
fear:
  kind: KeywordAbility
  rules: [702.36]
  en: [{text: fear, evidence: glossary 2026-08-07}]
  fr: [{text: peur, evidence: card Jhessian Zombies}]
  ja: [{text: 畏怖, reading: いふ, evidence: glossary 2026-01-16}]
  definition:
    en: Only black creatures and artifact creatures can block this creature.
    fr: Seules les créatures noires et les créatures-artefacts peuvent bloquer cette créature.
    ja: このクリーチャーをブロックできるのは、黒のクリーチャーとアーティファクト・クリーチャーだけである。
  first_set: ONS
  appears_on: [creature]
  related: [intimidate, menace]
  abilities:
    evasion:
      kind: static-ability
      zones: [battlefield]
      rules: [702.36a, 702.36b]
      en: Limit what can block
      fr: Limiter ce qui peut bloquer
      ja: ブロックできるものを制限する
  notes:
    colorless:
      rules: [702.36b]
      en: Being colorless is not enough to block it.
      fr: Être incolore ne suffit pas pour la bloquer.
      ja: 無色であるだけではブロックできない。
    own-color:
      rules: [702.36b, 702.13b]
      en: Unlike with intimidate, the creature's own color does not matter.
      fr: Contrairement à l'intimidation, la couleur de la créature elle-même n'importe pas.
      ja: 威嚇と違い、そのクリーチャー自身の色は関係ない。
  explanations:
    702.36b:
      en: Every creature that blocks it must be black, an artifact, or both.
      fr: Chaque créature qui la bloque doit être noire, un artefact, ou les deux.
      ja: これをブロックするクリーチャーは、すべて黒かアーティファクト、またはその両方でなければならない。
