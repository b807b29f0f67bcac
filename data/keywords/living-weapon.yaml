# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
living-weapon:
  kind: KeywordAbility
  rules: [702.92]
  en: [{text: living weapon, evidence: glossary 2026-08-07}]
  fr: [{text: arme vivante, evidence: card Kaldra Compleat}]
  ja: [{text: 生体武器, reading: せいたいぶき, evidence: glossary 2026-01-16}]
  definition:
    en: "The Equipment creates its own bearer when it enters: a black 0/0 Phyrexian Germ token."
    fr: "L'équipement crée son propre porteur quand il arrive : un jeton Phyrexian et Germe noir 0/0."
    ja: 装備品が戦場に出たとき、自らの持ち手として黒の0/0のファイレクシアン・細菌・トークンを生成する。
  first_set: MBS
  appears_on: [artifact]
  related: [for-mirrodin, job-select]
  abilities:
    token-bearer:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.92a]
      en: Create a token and attach the Equipment
      fr: Créer un jeton et lui attacher l'équipement
      ja: トークンを生成して装備品をつける
  notes:
    germ-dies:
      rules: [704.5f]
      en: If the Equipment moves elsewhere, the 0/0 token normally dies.
      fr: Si l'équipement passe ailleurs, le jeton 0/0 meurt en général.
      ja: 装備品が他へ移ると、0/0のトークンは通常死亡する。
    equipment-stays:
      rules: [301.5c]
      en: When the token dies, the Equipment stays and can be used again.
      fr: Quand le jeton meurt, l'équipement reste et peut resservir.
      ja: トークンが死亡しても装備品は残り、再び使える。
  explanations:
    702.92a:
      en: The token is created and the Equipment attached as the same ability resolves, before toughness 0 can kill it.
      fr: Le jeton est créé et l'équipement attaché pendant que la même capacité se résout, avant qu'une endurance de 0 puisse le tuer.
      ja: トークンの生成と装備品をつけることは同じ能力の解決中に行われ、タフネス0で倒れる前に済む。
