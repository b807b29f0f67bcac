# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
defender:
  kind: KeywordAbility
  core: true
  rules: [702.3]
  en: [{text: defender, evidence: glossary 2026-08-07}]
  fr: [{text: défenseur, evidence: card Platypus-Bear}]
  ja: [{text: 防衛, reading: ぼうえい, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that bars its creature from attacking.
    fr: Un mot-clé qui interdit à sa créature d'attaquer.
    ja: そのクリーチャーの攻撃を禁じるキーワード。
  first_set: LEA
  appears_on: [creature]
  related: [decayed]
  abilities:
    no-attack:
      kind: static-ability
      zones: [battlefield]
      rules: [702.3a, 702.3b]
      en: Forbid attacking
      fr: Interdire d'attaquer
      ja: 攻撃を禁じる
  notes:
    still-deals-damage:
      rules: [702.3b, 510.1]
      en: The creature still deals combat damage when it blocks.
      fr: La créature inflige quand même des blessures de combat quand elle bloque.
      ja: ブロックすれば、クリーチャーは通常どおり戦闘ダメージを与える。
    too-late:
      rules: [702.3b, 506.4a]
      en: Giving defender to a creature that is already attacking does not stop it.
      fr: Donner le défenseur à une créature qui attaque déjà ne l'arrête pas.
      ja: すでに攻撃しているクリーチャーに防衛を与えても止められない。
  explanations:
    702.3b:
      en: You cannot choose this creature when you declare your attack.
      fr: Vous ne pouvez pas choisir cette créature quand vous déclarez votre attaque.
      ja: 攻撃を宣言する際に、このクリーチャーを選ぶことはできない。
