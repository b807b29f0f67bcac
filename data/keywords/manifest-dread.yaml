# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
manifest-dread:
  kind: KeywordAction
  rules: [701.62]
  en: [{text: manifest dread, evidence: glossary 2026-08-07}]
  fr: [{text: manifester l'effroi, evidence: card Threats Around Every Corner}]
  ja: [{text: 戦慄予示, reading: せんりつよじ, evidence: glossary 2026-01-16}]
  definition:
    en: To see your top two cards, manifest your pick and put the other in your graveyard.
    fr: Voir vos deux cartes du dessus, manifester celle de votre choix et mettre l'autre dans votre cimetière.
    ja: 上のカード２枚を見て、選んだ方を予示し、もう片方を墓地に置くこと。
  related: [manifest]
  notes:
    any-card:
      rules: [701.62a, 701.40b]
      en: Any card will do, but only a creature card can go face up for its mana cost.
      fr: Toute carte convient, mais seule une carte de créature peut passer face visible pour son coût de mana.
      ja: どのカードでもよいが、マナ・コストで表向きにできるのはクリーチャー・カードだけである。
    empty-library:
      rules: [701.62b]
      en: Abilities that watch for it trigger even with an empty library.
      fr: Les capacités qui guettent cette action se déclenchent même avec une bibliothèque vide.
      ja: これを条件とする能力は、ライブラリーが空でも誘発する。
  explanations:
    701.62a:
      en: "Both moves are compulsory: neither card can stay in the library."
      fr: "Les deux déplacements sont obligatoires : aucune carte ne peut rester dans la bibliothèque."
      ja: どちらの移動も強制で、カードをライブラリーに残すことはできない。
