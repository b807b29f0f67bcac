# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
disturb:
  kind: KeywordAbility
  rules: [702.146]
  en: [{text: disturb, evidence: glossary 2026-08-07}]
  fr: [{text: perturbation, evidence: card Thraben Exorcism}]
  ja: [{text: 降霊, reading: こうれい, evidence: glossary 2026-01-16}]
  definition:
    en: You may pay the disturb cost to cast the card's back face from your graveyard.
    fr: Vous pouvez payer le coût de perturbation pour lancer le verso de la carte depuis votre cimetière.
    ja: 降霊コストを支払えば、墓地からそのカードの第２面を唱えられる。
  first_set: MID
  appears_on: [creature]
  related: [flashback, escape]
  abilities:
    cast:
      kind: static-ability
      zones: [graveyard]
      rules: [702.146a]
      en: Cast transformed from the graveyard
      fr: Lancer transformée depuis le cimetière
      ja: 墓地から変身させて唱える
  notes:
    mana-value:
      rules: [202.3b]
      en: The spell's mana value comes from the front face, not from what you paid.
      fr: La valeur de mana du sort vient du recto, pas de ce que vous avez payé.
      ja: 呪文のマナ総量は、支払った額ではなく第１面で決まる。
    back-face:
      rules: [702.146a, 712.8c]
      en: If the back face is an Aura, you are not casting a creature spell.
      fr: Si le verso est une aura, vous ne lancez pas un sort de créature.
      ja: 第２面がオーラなら、クリーチャー呪文を唱えたことにはならない。
  explanations:
    702.146a:
      en: From the graveyard, this alternative cost lets you cast the card transformed. The usual timing applies.
      fr: Depuis le cimetière, ce coût alternatif permet de lancer la carte transformée. Le moment permis reste le même que d'habitude.
      ja: この代替コストで、墓地からカードを変身させた状態で唱えられる。タイミングは通常どおりである。
