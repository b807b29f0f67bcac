# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
web-slinging:
  kind: KeywordAbility
  rules: [702.188]
  en: [{text: web-slinging, evidence: glossary 2026-08-07}]
  fr: [{text: lanceur de toile, evidence: "card Spider-Man, Web-Slinger"}]
  ja: [{text: ウェブスリング, reading: うぇぶすりんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: "An alternative cost: pay the stated mana and send a tapped creature of yours back to hand."
    fr: "Un coût alternatif : payez le mana indiqué et renvoyez en main une de vos créatures engagées."
    ja: 指定のマナを支払い、タップ状態の自分のクリーチャーを手札に戻す代替コスト。
  first_set: SPM
  appears_on: [creature]
  related: [sneak, ninjutsu]
  abilities:
    alternative-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.188a]
      en: Return a creature as a cost
      fr: Renvoyer une créature comme coût
      ja: コストとしてクリーチャーを戻す
  notes:
    timing:
      rules: [702.188a, 117.1a]
      en: The spell keeps its usual timing, unlike with sneak.
      fr: Le sort garde son moment habituel, contrairement au faufilement.
      ja: 隠密と違い、呪文のタイミングは通常どおりである。
    is-a-cost:
      rules: [702.188a, 601.2h]
      en: The creature leaves as you pay, and does not come back if the spell is countered.
      fr: La créature part quand vous payez, et ne revient pas si le sort est contrecarré.
      ja: クリーチャーは支払いの際に離れ、呪文が打ち消されても元には戻らない。
  explanations:
    702.188a:
      en: In place of the mana cost, you pay the stated cost and return a creature. It must be tapped and under your control, and goes to its owner's hand.
      fr: À la place du coût de mana, vous payez le coût indiqué et renvoyez une créature. Elle doit être engagée et sous votre contrôle, et va dans la main de son propriétaire.
      ja: マナ・コストの代わりに、指定のコストを支払ってクリーチャーを戻す。それは自分がコントロールするタップ状態のものに限られ、オーナーの手札へ行く。
