# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
partner:
  kind: KeywordAbility
  rules: [702.124]
  en: [{text: partner, evidence: glossary 2026-08-07}]
  fr: [{text: partenariat, evidence: card Rory Williams}]
  ja: [{text: 共闘, reading: きょうとう, evidence: glossary 2026-01-16}]
  definition:
    en: Two legendary cards that both have partner can be your commanders together.
    fr: Deux cartes légendaires qui ont chacune le partenariat peuvent être ensemble vos commandants.
    ja: ともに共闘を持つ2枚の伝説のカードを、合わせて統率者にできる。
  first_set: C16
  appears_on: [creature, planeswalker]
  related: [partner-with, choose-a-background, doctors-companion]
  abilities:
    two-commanders:
      kind: static-ability
      zones: []
      rules: [702.124a, 702.124h]
      en: Have two commanders
      fr: Avoir deux commandants
      ja: 統率者を2枚にする
  notes:
    tracked-separately:
      rules: [702.124d]
      en: The surcharge for casting again and the combat damage dealt are counted separately for each commander.
      fr: Le surcoût pour le lancer de nouveau et les blessures de combat infligées se comptent séparément pour chaque commandant.
      ja: 唱え直す際の割増と与えた戦闘ダメージは、統率者ごとに別々に数える。
    no-mixing:
      rules: [702.124f]
      en: Different variants of this ability cannot be combined.
      fr: Des variantes différentes de cette capacité ne peuvent pas être combinées.
      ja: この能力の異なる変種どうしは組み合わせられない。
    deck-size:
      rules: [702.124b]
      en: The deck still has 100 cards, both commanders included.
      fr: Le deck compte toujours 100 cartes, commandants compris.
      ja: デッキは、両方の統率者を含めてカード100枚のままである。
  explanations:
    702.124h:
      en: You may have two commanders, provided that each is legendary and has partner itself.
      fr: Vous pouvez avoir deux commandants, pourvu que chacun soit légendaire et ait lui-même le partenariat.
      ja: それぞれが伝説であり共闘を持っていれば、統率者を2枚にできる。
