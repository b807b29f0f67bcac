# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
ninjutsu:
  kind: KeywordAbility
  rules: [702.49]
  en: [{text: ninjutsu, evidence: glossary 2026-08-07}]
  fr: [{text: ninjutsu, evidence: card Kappa Tech-Wrecker}]
  ja: [{text: 忍術, reading: にんじゅつ, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost and return an unblocked attacking creature of yours to hand. This card comes from your hand in its place, tapped and attacking.
    fr: Payez le coût et renvoyez en main une de vos créatures attaquantes non-bloquées. Cette carte vient de votre main à sa place, engagée et attaquante.
    ja: コストを支払い、ブロックされなかった自分の攻撃クリーチャーを手札に戻す。代わりにこのカードが手札から、タップ状態かつ攻撃している状態で出る。
  first_set: BOK
  appears_on: [creature, planeswalker]
  related: [sneak]
  abilities:
    swap-attacker:
      kind: activated-ability
      zones: [hand]
      rules: [702.49a]
      en: Take the place of an attacking creature
      fr: Prendre la place d'une créature attaquante
      ja: 攻撃クリーチャーと入れ替わる
  notes:
    after-blocks:
      rules: [702.49a, 509.1h]
      en: You must wait until the defending player has decided how to block.
      fr: Vous devez attendre que le joueur défenseur ait décidé comment bloquer.
      ja: 防御プレイヤーがどうブロックするかを決めるまで待つ必要がある。
    not-cast:
      rules: [702.49a]
      en: The card is not cast, so it cannot be countered as a spell.
      fr: "La carte n'est pas lancée : elle ne peut donc pas être contrecarrée comme un sort."
      ja: カードを唱えるわけではないので、呪文として打ち消されることはない。
    same-defender:
      rules: [702.49c]
      en: "You do not choose what the new creature attacks: it keeps the same player, planeswalker or battle."
      fr: "Vous ne choisissez pas ce que la nouvelle créature attaque : elle garde le même joueur, le même planeswalker ou la même bataille."
      ja: 新しいクリーチャーが攻撃する先は選べず、同じプレイヤー、プレインズウォーカー、バトルのままである。
  explanations:
    702.49a:
      en: Revealing the card and returning the unblocked creature are costs. The card moves from your hand to the battlefield only when the ability resolves.
      fr: Révéler la carte et renvoyer la créature non-bloquée sont des coûts. La carte ne passe de votre main au champ de bataille que quand la capacité se résout.
      ja: カードの公開と、ブロックされなかったクリーチャーを戻すことはコストである。カードが手札から戦場に出るのは、能力の解決時である。
