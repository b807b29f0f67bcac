# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
dethrone:
  kind: KeywordAbility
  rules: [702.105]
  en: [{text: dethrone, evidence: glossary 2026-08-07}]
  fr: [{text: détrônement, evidence: card Scourge of the Throne}]
  ja: [{text: 廃位, reading: はいい, evidence: glossary 2026-01-16}]
  definition:
    en: The creature gets a +1/+1 counter when it attacks a player who has the highest life total, ties included.
    fr: La créature reçoit un marqueur +1/+1 quand elle attaque un joueur qui a le total de points de vie le plus élevé, égalités comprises.
    ja: ライフ総量が最も多い（同点を含む）プレイヤーを攻撃すると、クリーチャーは+1/+1カウンターを１個得る。
  first_set: CNS
  appears_on: [creature]
  related: [training, melee]
  abilities:
    attacks:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.105a]
      en: Get a counter on attacking
      fr: Recevoir un marqueur en attaquant
      ja: 攻撃でカウンターを得る
  notes:
    you-count:
      rules: [702.105a]
      en: "You count too: if you alone have the most life, it cannot trigger."
      fr: "Vous comptez aussi : si vous seul avez le plus de points de vie, il ne peut pas se déclencher."
      ja: あなた自身も比べる。あなたのライフが単独で最多なら誘発しない。
    players-only:
      rules: [702.105a]
      en: Attacking that player's planeswalker does not count.
      fr: Attaquer un planeswalker de ce joueur ne compte pas.
      ja: そのプレイヤーのプレインズウォーカーを攻撃しても該当しない。
  explanations:
    702.105a:
      en: Life totals are compared only when the attack is declared. Later changes do not stop the +1/+1 counter.
      fr: Les totaux de points de vie ne sont comparés qu'à la déclaration de l'attaque. Les changements ultérieurs n'empêchent pas le marqueur +1/+1.
      ja: ライフ総量を比べるのは攻撃の宣言時だけである。その後に変わっても+1/+1カウンターは置かれる。
