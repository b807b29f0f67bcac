# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
double-strike:
  kind: KeywordAbility
  core: true
  rules: [702.4]
  en: [{text: double strike, evidence: glossary 2026-08-07}]
  fr: [{text: double initiative, evidence: card Blink Dog}]
  ja: [{text: 二段攻撃, reading: にだんこうげき, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that has a creature deal combat damage twice, once with those that have first strike and then with the others.
    fr: Un mot-clé qui fait infliger deux fois ses blessures de combat à une créature, avec celles qui ont l'initiative puis avec les autres.
    ja: 先制攻撃の時点と通常の時点の２回、クリーチャーに戦闘ダメージを与えさせるキーワード。
  first_set: LGN
  appears_on: [creature]
  related: [first-strike]
  abilities:
    twice:
      kind: static-ability
      zones: [battlefield]
      rules: [702.4a]
      en: Deal combat damage twice
      fr: Infliger deux fois des blessures de combat
      ja: 戦闘ダメージを２回与える
  notes:
    stays-blocked:
      rules: [702.4b, 509.1h, 510.1c]
      en: Killing the blocking creature with the first hit does not let the second through, except with trample.
      fr: Tuer la créature bloqueuse au premier coup ne laisse pas passer le second, sauf avec le piétinement.
      ja: 最初の一撃でブロック・クリーチャーを倒しても、トランプルがなければ次の一撃は通らない。
    never-three:
      rules: [702.4b, 702.4e]
      en: Adding first strike, or double strike again, gives no extra hit.
      fr: Ajouter l'initiative, ou de nouveau la double initiative, ne donne aucun coup de plus.
      ja: 先制攻撃や、さらに二段攻撃を加えても、回数は増えない。
  explanations:
    702.4b:
      en: A creature with double strike deals damage in the early combat damage step, and again in the regular one if it still has the ability.
      fr: Une créature avec la double initiative inflige des blessures à la première étape des blessures de combat, puis à la seconde si elle a encore cette capacité.
      ja: 二段攻撃を持つクリーチャーは１回目の戦闘ダメージ・ステップでダメージを与え、能力が残っていれば２回目にも与える。
