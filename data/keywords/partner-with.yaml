# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
partner-with:
  kind: KeywordAbility
  rules: [702.124]
  en: [{text: partner with, evidence: glossary 2026-08-07}]
  fr: [{text: partenariat avec, evidence: card Rory Williams}]
  ja: [{text: との共闘, reading: とのきょうとう, evidence: card Rory Williams}]
  definition:
    en: This card and the named card can be your commanders together. When either enters, a target player may search their library for the other card and put it in their hand.
    fr: Cette carte et la carte nommée peuvent être ensemble vos commandants. Quand l'une arrive, un joueur ciblé peut chercher l'autre carte dans sa bibliothèque et la mettre dans sa main.
    ja: このカードと、名前の書かれたカードを、合わせて統率者にできる。一方が戦場に出たとき、対象のプレイヤーはライブラリーから他方のカードを探して手札に加えられる。
  appears_on: [creature, planeswalker]
  related: [partner]
  abilities:
    two-commanders:
      kind: static-ability
      zones: []
      rules: [702.124j]
      en: Have two commanders
      fr: Avoir deux commandants
      ja: 統率者を2枚にする
    find-partner:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.124j]
      en: Search for the named card
      fr: Chercher la carte nommée
      ja: 指名されたカードを探す
  notes:
    named-only:
      rules: [702.124f, 702.124j]
      en: This ability works only with the named card, and both must be legendary to be commanders.
      fr: Cette capacité ne fonctionne qu'avec la carte nommée, et chacune doit être légendaire pour être commandant.
      ja: この能力で組めるのは指名されたカードだけで、統率者にするには両方が伝説でなければならない。
    any-format:
      rules: [702.124j]
      en: The search works in any format, but only in the library, never in the command zone.
      fr: La recherche fonctionne dans tout format, mais seulement dans la bibliothèque, jamais dans la zone de commandement.
      ja: 探す効果はどのフォーマットでも働くが、範囲はライブラリーだけで、統率領域は含まない。
