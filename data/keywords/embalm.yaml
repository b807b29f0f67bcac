# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
embalm:
  kind: KeywordAbility
  rules: [702.128]
  en: [{text: embalm, evidence: glossary 2026-08-07}]
  fr: [{text: embaumement, evidence: card Vizier of Many Faces}]
  ja: [{text: 不朽, reading: ふきゅう, evidence: glossary 2026-01-16}]
  definition:
    en: When you could cast a sorcery, pay the cost and exile the card from your graveyard to get a token copy of it, a white Zombie without a mana cost.
    fr: Quand vous pourriez lancer un rituel, payez le coût et exilez la carte de votre cimetière pour en obtenir un jeton copie, un Zombie blanc sans coût de mana.
    ja: ソーサリーを唱えられるときにコストを支払い、墓地のこのカードを追放して、そのコピーのトークンを得る。それはマナ・コストのない白のゾンビである。
  first_set: AKH
  appears_on: [creature]
  related: [eternalize, encore]
  abilities:
    token:
      kind: activated-ability
      zones: [graveyard]
      rules: [702.128a]
      en: Create a white token copy
      fr: Créer un jeton copie blanc
      ja: 白のコピー・トークンを生成する
  notes:
    not-cast:
      rules: [702.128a]
      en: No spell is cast, but the token's abilities that trigger on entering do work.
      fr: Aucun sort n'est lancé, mais les capacités du jeton qui se déclenchent à l'arrivée fonctionnent.
      ja: 呪文は唱えないが、トークンの出たときに誘発する能力は働く。
    mana-value:
      rules: [702.128a, 202.3a]
      en: The token's mana value is 0.
      fr: La valeur de mana du jeton est 0.
      ja: トークンのマナ総量は０である。
  explanations:
    702.128a:
      en: Exiling the card is a cost. The token copies it, but is only white, lacks a mana cost and adds Zombie to its types.
      fr: Exiler la carte est un coût. Le jeton la copie, mais est uniquement blanc, n'a pas de coût de mana et ajoute Zombie à ses types.
      ja: カードの追放はコストである。トークンはそのコピーだが、白のみで、マナ・コストがなく、タイプにゾンビを加える。
