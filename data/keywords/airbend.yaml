# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
airbend:
  kind: KeywordAction
  rules: [701.65]
  en: [{text: airbend, evidence: glossary 2026-08-07}]
  fr: [{text: maîtriser l'air, evidence: card Whirlwind Technique}]
  ja: [{text: 気の技, reading: きのわざ, evidence: glossary 2026-01-16}]
  definition:
    en: To exile a permanent or spell, which its owner can later cast for {2}.
    fr: Exiler un permanent ou un sort, que son propriétaire pourra lancer plus tard pour {2}.
    ja: パーマネントや呪文を追放し、オーナーが後で{2}で唱えられるようにすること。
  related: [earthbend, waterbend]
  notes:
    tokens:
      rules: [701.65a, 111.7]
      en: A token never comes back.
      fr: Un jeton ne revient jamais.
      ja: トークンは戻ってこない。
    lands:
      rules: [701.65a, 305.1]
      en: A land stays exiled, since it cannot be cast.
      fr: Un terrain reste exilé, car il ne peut pas être lancé.
      ja: 土地は唱えられないので、追放されたままになる。
  explanations:
    701.65a:
      en: The {2} replaces the mana cost. The permission belongs to the owner and lasts while the card stays exiled.
      fr: Le {2} remplace le coût de mana. La permission revient au propriétaire et dure tant que la carte reste exilée.
      ja: マナ・コストの代わりに{2}を支払う。この許可はオーナーのもので、カードが追放されている間続く。
