# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
encore:
  kind: KeywordAbility
  rules: [702.141]
  en: [{text: encore, evidence: glossary 2026-08-07}]
  fr: [{text: encore, evidence: card Broodmate Tyrant}]
  ja: [{text: 再演, reading: さいえん, evidence: glossary 2026-01-16}]
  definition:
    en: When you could cast a sorcery, pay the cost and exile the card from your graveyard to get a token copy with haste per opponent. Each attacks its opponent this turn if it can, and is sacrificed at the next end step.
    fr: Quand vous pourriez lancer un rituel, payez le coût et exilez la carte de votre cimetière pour obtenir un jeton copie avec la célérité par adversaire. Chacun attaque son adversaire ce tour-ci s'il le peut, et est sacrifié à la prochaine étape de fin.
    ja: ソーサリーを唱えられるときにコストを支払い、墓地のこのカードを追放して、対戦相手ごとに速攻を持つコピー・トークンを得る。それぞれこのターンに可能なら担当の対戦相手を攻撃し、次の終了ステップに生け贄に捧げられる。
  first_set: CMR
  appears_on: [creature]
  related: [myriad, unearth]
  abilities:
    tokens:
      kind: activated-ability
      zones: [graveyard]
      rules: [702.141a]
      en: Create a token per opponent
      fr: Créer un jeton par adversaire
      ja: 対戦相手ごとにトークンを生成する
  notes:
    declared:
      rules: [702.141a]
      en: The tokens are declared as usual, so their abilities that trigger on attacking work.
      fr: "Les jetons sont déclarés normalement : leurs capacités qui se déclenchent en attaquant fonctionnent donc."
      ja: トークンは通常どおり指定されるので、攻撃で誘発する能力も働く。
    attack-cost:
      rules: [702.141a, 508.1d]
      en: If attacking has a cost, you are not forced to pay it.
      fr: Si attaquer a un coût, vous n'êtes pas obligé de le payer.
      ja: 攻撃にコストがかかる場合、支払う義務はない。
  explanations:
    702.141a:
      en: Exiling the card is a cost. Each token has haste and is assigned an opponent, whom it attacks this turn if it can; all are sacrificed at the next end step.
      fr: Exiler la carte est un coût. Chaque jeton a la célérité et se voit attribuer un adversaire, qu'il attaque ce tour-ci s'il le peut ; tous sont sacrifiés à la prochaine étape de fin.
      ja: カードの追放はコストである。各トークンは速攻を持ち、割り当てられた対戦相手をこのターン可能なら攻撃する。すべて次の終了ステップに生け贄に捧げられる。
