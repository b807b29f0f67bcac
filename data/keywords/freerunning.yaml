# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
freerunning:
  kind: KeywordAbility
  rules: [702.173]
  en: [{text: freerunning, evidence: glossary 2026-08-07}]
  fr: [{text: course libre, evidence: model}]
  ja: [{text: フリーランニング, reading: ふりーらんにんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: An alternative cost, available if an Assassin or a commander dealt combat damage to a player this turn while you controlled it.
    fr: Un coût alternatif, disponible si un assassin ou un commandant a infligé des blessures de combat à un joueur ce tour-ci pendant que vous le contrôliez.
    ja: このターンに、自分がコントロールしていた暗殺者か統率者がプレイヤーに戦闘ダメージを与えていれば使える代替コスト。
  first_set: ACR
  appears_on: [creature, instant, sorcery]
  related: [prowl, spectacle]
  abilities:
    alternative-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.173a]
      en: Pay an alternative cost
      fr: Payer un coût alternatif
      ja: 代替コストを支払う
  notes:
    source-gone:
      rules: [702.173a]
      en: The creature that dealt the damage need not still be on the battlefield.
      fr: La créature qui a infligé les blessures n'a pas à être encore sur le champ de bataille.
      ja: ダメージを与えたクリーチャーが戦場に残っている必要はない。
    same-mana-value:
      rules: [118.9c, 202.3]
      en: Paying this cost does not change the spell's mana value.
      fr: Payer ce coût ne change pas la valeur de mana du sort.
      ja: このコストを支払っても、呪文のマナ総量は変わらない。
  explanations:
    702.173a:
      en: What counts is the moment of the combat damage to a player. You had to control the creature then, and it had to be an Assassin or a commander, even a stolen commander.
      fr: C'est le moment des blessures de combat à un joueur qui compte. Vous deviez alors contrôler la créature, et elle devait être un assassin ou un commandant, même un commandant volé.
      ja: プレイヤーに戦闘ダメージを与えた時点で判定する。その時点で自分がそのクリーチャーをコントロールしており、それが暗殺者か統率者であればよい。奪った統率者でもよい。
