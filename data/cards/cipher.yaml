# The cards with cipher.
# Names, costs and types as MTGJSON gives them; `sets` holds the first printing.

Arcane Heist:
  fr: Larcin arcanique
  ja: 秘儀の強奪
  cost: "{2}{U}{U}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [OTC]

Call of the Nightwing:
  fr: Appel de l'ailenuit
  ja: 夜翼の呼び声
  cost: "{2}{U}{B}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [GTC]

Hands of Binding:
  fr: Mains d'emprisonnement
  ja: 束縛の手
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [GTC]

Hidden Strings:
  fr: Fils cachés
  ja: 見えざる糸
  cost: "{1}{U}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [DGM]

Last Thoughts:
  fr: Dernières pensées
  ja: 最後の思考
  cost: "{3}{U}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [GTC]

Mental Vapors:
  fr: Vapeurs mentales
  ja: 精神的蒸気
  cost: "{3}{B}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [GTC]

Midnight Recovery:
  fr: Récupération de minuit
  ja: 真夜中の復活
  cost: "{3}{B}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [GTC]

Paranoid Delusions:
  fr: Désillusions paranoïaques
  ja: 被害妄想
  cost: "{U}{B}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher, Mill]
  sets: [GTC]

Shadow Slice:
  fr: Tranche d'ombre
  ja: 影切り
  cost: "{4}{B}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [GTC]

Stolen Identity:
  fr: Vol d'identité
  ja: 身分詐称
  cost: "{4}{U}{U}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [GTC]

Trait Doctoring:
  fr: Trafiquage de caractère
  ja: 特質改竄
  cost: "{U}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [DGM]

Undercity Plague:
  fr: Peste de la Citerraine
  ja: 地底街の疫病
  cost: "{4}{B}{B}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [GTC]

Voidwalk:
  fr: Marchenéant
  ja: 虚無渡り
  cost: "{3}{U}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [GTC]

Whispering Madness:
  fr: Folie susurrante
  ja: 囁く狂気
  cost: "{2}{U}{B}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [GTC]

Writ of Return:
  fr: Décret de retour
  ja: 帰還の令状
  cost: "{3}{B}{B}"
  types: [Sorcery]
  subtypes: []
  keywords: [Cipher]
  sets: [NCC]
