# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
cumulative-upkeep:
  kind: KeywordAbility
  rules: [702.24]
  en: [{text: cumulative upkeep, evidence: glossary 2026-08-07}]
  fr: [{text: entretien cumulatif, evidence: card Hibernation's End}]
  ja: [{text: 累加アップキープ, reading: るいかあっぷきーぷ, evidence: glossary 2026-01-16}]
  definition:
    en: In each of your upkeeps, the permanent gets an age counter. Pay the cost once per age counter, or sacrifice it.
    fr: À chacun de vos entretiens, le permanent reçoit un marqueur « âge ». Payez le coût une fois par marqueur « âge », ou sacrifiez-le.
    ja: あなたのアップキープごとに、パーマネントに経年カウンターを置く。経年カウンター１個につき１回コストを支払うか、それを生け贄に捧げる。
  appears_on: [creature, enchantment]
  related: [echo, fading]
  abilities:
    upkeep:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.24a]
      en: Pay a rising cost or sacrifice
      fr: Payer un coût croissant ou sacrifier
      ja: 増えるコストを支払うか生け贄に捧げる
  notes:
    counter-first:
      rules: [702.24a]
      en: The counter goes on first, so you already pay the first time.
      fr: "Le marqueur est placé d'abord : vous payez donc dès la première fois."
      ja: 先にカウンターを置くので、初回から支払いがある。
    all-or-nothing:
      rules: [702.24a]
      en: You cannot pay only part. You may refuse even if you can afford it.
      fr: Vous ne pouvez pas payer en partie. Vous pouvez refuser même si vous en avez les moyens.
      ja: 一部だけ支払うことはできない。支払える場合でも断ってよい。
  explanations:
    702.24a:
      en: As the ability resolves, add an age counter, then pay for all the counters or sacrifice the permanent. A choice within the cost is made anew for each.
      fr: Quand la capacité se résout, ajoutez un marqueur « âge », puis payez pour tous les marqueurs ou sacrifiez le permanent. Un choix inclus dans le coût se refait pour chacun.
      ja: 能力の解決時に経年カウンターを加え、全カウンター分を支払うかパーマネントを生け贄に捧げる。コスト内の選択は個別に行う。
