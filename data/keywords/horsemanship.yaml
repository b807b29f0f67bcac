# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
horsemanship:
  kind: KeywordAbility
  rules: [702.31]
  en: [{text: horsemanship, evidence: glossary 2026-08-07}]
  fr: [{text: équitation, evidence: card Herald of Hoofbeats}]
  ja: [{text: 馬術, reading: ばじゅつ, evidence: glossary 2026-01-16}]
  definition:
    en: Only creatures that also have horsemanship can block the creature.
    fr: Seules les créatures qui ont aussi l'équitation peuvent bloquer la créature.
    ja: 同じく馬術を持つクリーチャーだけが、そのクリーチャーをブロックできる。
  appears_on: [creature]
  related: [flying, shadow]
  abilities:
    evasion:
      kind: static-ability
      zones: [battlefield]
      rules: [702.31a, 702.31b]
      en: Restricts which creatures can block it
      fr: Limite les créatures qui peuvent la bloquer
      ja: ブロックできるクリーチャーを制限する
  notes:
    not-flying:
      rules: [702.31b]
      en: Neither flying nor reach helps to block it.
      fr: Ni le vol ni la portée n'aident à la bloquer.
      ja: 飛行も到達も、これをブロックする助けにはならない。
    blocks-freely:
      rules: [702.31b]
      en: Unlike shadow, it does not limit what the creature can block.
      fr: Contrairement à la distorsion, elle ne limite pas ce que la créature peut bloquer.
      ja: シャドーと違い、そのクリーチャーがブロックできる相手は制限されない。
  explanations:
    702.31b:
      en: "Horsemanship matters when its creature attacks: whatever blocks it needs the same ability."
      fr: "L'équitation compte quand sa créature attaque : ce qui la bloque doit avoir la même capacité."
      ja: 馬術はクリーチャーが攻撃するときに働き、ブロックする側にも同じ能力が必要になる。
