# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
renew:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: renew, evidence: rule 207.2c}]
  fr: [{text: renouveau, evidence: card Adorned Crocodile}]
  ja: [{text: 相続, reading: そうぞく, evidence: card Adorned Crocodile}]
  definition:
    en: Lets you pay mana and exile the card from your graveyard, as a sorcery, to put counters on creatures.
    fr: Permet de payer du mana et d'exiler la carte de votre cimetière, comme un rituel, pour mettre des marqueurs sur des créatures.
    ja: ソーサリーとして、マナを支払いそのカードを墓地から追放して、クリーチャーにカウンターを置ける。
  related: [scavenge]
