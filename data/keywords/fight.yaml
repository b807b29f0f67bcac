# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
fight:
  kind: KeywordAction
  core: true
  rules: [701.14]
  en: [{text: fight, evidence: glossary 2026-08-07}]
  fr: [{text: se battre, evidence: card Kogla and Yidaro}]
  ja: [{text: 格闘, reading: かくとう, evidence: glossary 2026-01-16}]
  definition:
    en: To have two creatures deal each other damage equal to their power. It is not combat damage.
    fr: Faire que deux créatures s'infligent l'une à l'autre des blessures égales à leur force. Ce ne sont pas des blessures de combat.
    ja: ２体のクリーチャーが互いにパワー分のダメージを与え合うこと。これは戦闘ダメージではない。
  related: [deathtouch]
  notes:
    both-needed:
      rules: [701.14b]
      en: If either creature is gone, no damage is dealt at all.
      fr: Si l'une des créatures n'est plus là, aucune blessure n'est infligée.
      ja: 片方のクリーチャーがいなくなれば、ダメージはまったく与えられない。
    not-combat:
      rules: [701.14d]
      en: First strike and trample do nothing here, since they concern only combat damage.
      fr: L'initiative et le piétinement ne servent à rien ici, car ils ne concernent que les blessures de combat.
      ja: 先制攻撃やトランプルは戦闘ダメージだけに関わるので、ここでは働かない。
  explanations:
    701.14a:
      en: The creatures themselves deal the damage, simultaneously, each according to its power.
      fr: Les créatures infligent elles-mêmes les blessures, simultanément, chacune selon sa force.
      ja: クリーチャー自身が、それぞれのパワーに応じたダメージを同時に与える。
