# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
eternalize:
  kind: KeywordAbility
  rules: [702.129]
  en: [{text: eternalize, evidence: glossary 2026-08-07}]
  fr: [{text: éternalisation, evidence: card Vizier of the Anointed}]
  ja: [{text: 永遠, reading: えいえん, evidence: glossary 2026-01-16}]
  definition:
    en: When you could cast a sorcery, pay the cost and exile the card from your graveyard to get a token copy of it, a black 4/4 Zombie without a mana cost.
    fr: Quand vous pourriez lancer un rituel, payez le coût et exilez la carte de votre cimetière pour en obtenir un jeton copie, un Zombie 4/4 noir sans coût de mana.
    ja: ソーサリーを唱えられるときにコストを支払い、墓地のこのカードを追放して、そのコピーのトークンを得る。それはマナ・コストのない黒の4/4のゾンビである。
  first_set: HOU
  appears_on: [creature]
  related: [embalm]
  abilities:
    token:
      kind: activated-ability
      zones: [graveyard]
      rules: [702.129a]
      en: Create a 4/4 token copy
      fr: Créer un jeton copie 4/4
      ja: 4/4のコピー・トークンを生成する
  notes:
    exile-is-a-cost:
      rules: [702.129a]
      en: The card is exiled as a cost, so an opponent cannot remove it in response.
      fr: "La carte est exilée comme coût : un adversaire ne peut donc pas la retirer en réponse."
      ja: カードはコストとして追放されるので、対戦相手は対応して取り除けない。
    copiable:
      rules: [702.129a, 707.9b]
      en: A copy of the token is also a black 4/4 Zombie.
      fr: Une copie du jeton est elle aussi un Zombie 4/4 noir.
      ja: そのトークンのコピーも黒の4/4のゾンビである。
  explanations:
    702.129a:
      en: The token keeps the card's name, abilities and types, and adds Zombie. It is black and 4/4, and lacks a mana cost.
      fr: Le jeton garde le nom, les capacités et les types de la carte, et y ajoute Zombie. Il est noir et 4/4, et n'a pas de coût de mana.
      ja: トークンはカードの名前、能力、タイプを保ち、ゾンビを加える。黒の4/4で、マナ・コストはない。
