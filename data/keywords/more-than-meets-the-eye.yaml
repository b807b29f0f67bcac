# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
more-than-meets-the-eye:
  kind: KeywordAbility
  rules: [702.162]
  en: [{text: more than meets the eye, evidence: glossary 2026-08-07}]
  fr: [{text: plus qu'il n'y paraît, evidence: model}]
  ja: [{text: 見た目以上のもの, reading: みためいじょうのもの, evidence: glossary 2026-01-16}]
  definition:
    en: You may pay this cost to cast the card on its back face.
    fr: Vous pouvez payer ce coût pour lancer la carte sur son verso.
    ja: このコストを支払い、第2面を上にしてカードを唱えられる。
  appears_on: [artifact, creature]
  related: [convert, disturb, living-metal]
  abilities:
    cast-converted:
      kind: static-ability
      zones: [hand, graveyard, exile, library, command]
      rules: [702.162a]
      en: Cast its back face
      fr: Lancer son verso
      ja: 第2面を唱える
  notes:
    front-mana-value:
      rules: [712.8c, 712.8e]
      en: The mana value still comes from the front face.
      fr: La valeur de mana vient toujours du recto.
      ja: マナ総量は第1面から決まる。
    back-characteristics:
      rules: [712.8c]
      en: The spell has the types of the back face, so it may not be a creature.
      fr: "Le sort a les types du verso : il se peut donc que ce ne soit pas une créature."
      ja: 呪文は第2面のタイプを持つので、クリーチャーでないこともある。
  explanations:
    702.162a:
      en: This alternative cost puts the spell on the stack on its back face, from any zone where you may cast it.
      fr: Ce coût alternatif met le sort sur la pile sur son verso, depuis toute zone d'où vous pouvez le lancer.
      ja: この代替コストでは、唱えられるどの領域からでも、呪文を第2面を上にしてスタックに置く。
