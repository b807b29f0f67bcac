# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
haste:
  kind: KeywordAbility
  core: true
  rules: [702.10]
  en: [{text: haste, evidence: glossary 2026-08-07}]
  fr: [{text: célérité, evidence: card Masked Meower}]
  ja: [{text: 速攻, reading: そっこう, evidence: glossary 2026-01-16}]
  definition:
    en: The creature can attack and pay {T} costs without waiting for your next turn.
    fr: La créature peut attaquer et payer les coûts {T} sans attendre votre prochain tour.
    ja: クリーチャーは自分の次のターンを待たずに、攻撃したり{T}のコストを支払ったりできる。
  first_set: LEA
  appears_on: [creature, artifact]
  related: [dash]
  abilities:
    no-wait:
      kind: static-ability
      zones: [battlefield]
      rules: [702.10a, 702.10b, 702.10c]
      en: Attack and use {T} at once
      fr: Attaquer et utiliser {T} aussitôt
      ja: すぐに攻撃し{T}を使える
  notes:
    stolen-creature:
      rules: [702.10b, 302.6]
      en: A creature you have just gained control of also needs haste to attack.
      fr: Une créature dont vous venez d'acquérir le contrôle a aussi besoin de la célérité pour attaquer.
      ja: コントロールを得たばかりのクリーチャーも、攻撃するには速攻が必要である。
    blocking:
      rules: [302.6]
      en: A new creature does not need haste to block.
      fr: Une nouvelle créature n'a pas besoin de la célérité pour bloquer.
      ja: 出たばかりのクリーチャーでも、ブロックに速攻は要らない。
  explanations:
    702.10b:
      en: With haste, how long you have controlled the creature no longer matters for attacking.
      fr: Avec la célérité, peu importe depuis quand vous contrôlez la créature pour attaquer.
      ja: 速攻があれば、クリーチャーをいつからコントロールしているかは攻撃に関係しない。
