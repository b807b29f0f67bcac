# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
recover:
  kind: KeywordAbility
  rules: [702.59]
  en: [{text: recover, evidence: glossary 2026-08-07}]
  fr: [{text: recouvrement, evidence: card Sun's Bounty}]
  ja: [{text: 復活, reading: ふっかつ, evidence: glossary 2026-01-16}]
  definition:
    en: "While this card is in your graveyard, a creature dying and going there makes you choose: pay to take the card back to your hand, or exile it."
    fr: "Tant que cette carte est dans votre cimetière, une créature qui y va en mourant vous fait choisir : payer pour reprendre la carte en main, ou l'exiler."
    ja: このカードが自分の墓地にある間にクリーチャーが死亡してそこへ来たら、支払ってカードを手札に戻すか、追放するかを選ぶ。
  first_set: CSP
  appears_on: [instant, sorcery, creature]
  related: [dredge]
  abilities:
    return:
      kind: triggered-ability
      zones: [graveyard]
      rules: [702.59a]
      en: Take it back or exile it
      fr: La reprendre ou l'exiler
      ja: 戻すか追放する
  notes:
    no-waiting:
      rules: [702.59a]
      en: "You cannot wait for a better time: if you do not pay, the card is exiled."
      fr: "Impossible d'attendre un meilleur moment : si vous ne payez pas, la carte est exilée."
      ja: 次の機会は待てない。支払わなければカードは追放される。
    ownership:
      rules: [702.59a, 404.1]
      en: The dying creature must be yours as its owner, whoever controlled it.
      fr: Vous devez être le propriétaire de la créature qui meurt, peu importe qui la contrôlait.
      ja: 誰がコントロールしていたかに関係なく、死亡したクリーチャーのオーナーが自分でなければならない。
  explanations:
    702.59a:
      en: Recover triggers from your graveyard when a creature arrives there from the battlefield. Paying brings the card to your hand; declining exiles it.
      fr: Le recouvrement se déclenche depuis votre cimetière quand une créature y vient du champ de bataille. Payer ramène la carte dans votre main ; refuser l'exile.
      ja: 復活は、クリーチャーが戦場から自分の墓地へ来たとき、そこから誘発する。支払えばカードは手札に戻り、拒めば追放される。
