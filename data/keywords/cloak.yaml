# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
cloak:
  kind: KeywordAction
  rules: [701.58]
  en: [{text: cloak, evidence: glossary 2026-08-07}]
  fr: [{text: voiler, evidence: card Ransom Note}]
  ja: [{text: 偽装, reading: ぎそう, evidence: glossary 2026-01-16}]
  definition:
    en: To bring a card to the battlefield face down, as a 2/2 creature that has ward {2}. A creature card can go face up for its mana cost.
    fr: Mettre une carte sur le champ de bataille face cachée, comme créature 2/2 ayant la parade {2}. Une carte de créature peut passer face visible pour son coût de mana.
    ja: カードを、護法{2}を持つ2/2のクリーチャーとして裏向きで戦場に出すこと。クリーチャー・カードならマナ・コストで表向きにできる。
  related: [manifest, disguise]
  notes:
    special-action:
      rules: [701.58b]
      en: Paying to go face up does not use the stack, so nobody can respond.
      fr: "Payer pour passer face visible n'utilise pas la pile : personne ne peut répondre."
      ja: 支払って表向きにする際はスタックを使わないので、誰も対応できない。
    disguise-cost:
      rules: [701.58c, 701.58d]
      en: A card with morph or disguise can use that cost instead.
      fr: Une carte avec la mue ou le déguisement peut utiliser ce coût à la place.
      ja: 変異や変装を持つカードは、代わりにそのコストを使ってもよい。
  explanations:
    701.58a:
      en: The 2/2 body and the ward last only while the card is face down. Its name, subtypes and mana cost are absent meanwhile.
      fr: Le corps 2/2 et la parade ne durent que tant que la carte est face cachée. Son nom, ses sous-types et son coût de mana sont alors absents.
      ja: 2/2であることと護法は、カードが裏向きの間だけ続く。その間、名前、サブタイプ、マナ・コストはない。
