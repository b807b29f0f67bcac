# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
flying:
  kind: KeywordAbility
  core: true
  rules: [702.9]
  en: [{text: flying, evidence: glossary 2026-08-07}]
  fr: [{text: vol, evidence: card Blind Hunter}]
  ja: [{text: 飛行, reading: ひこう, evidence: card Blind Hunter}]
  definition:
    en: Only creatures with flying or reach can block it.
    fr: Seules les créatures avec le vol ou la portée peuvent la bloquer.
    ja: 飛行か到達を持つクリーチャーだけが、これをブロックできる。
  first_set: LEA
  appears_on: [creature, artifact]
  related: [reach, horsemanship]
  abilities:
    evasion:
      kind: static-ability
      zones: [battlefield]
      rules: [702.9a, 702.9b]
      en: Restricts which creatures can block it
      fr: Limite les créatures qui peuvent la bloquer
      ja: ブロックできるクリーチャーを制限する
  notes:
    blocks-normally:
      rules: [702.9b]
      en: A creature with flying can still block creatures that lack it.
      fr: Une créature avec le vol peut bloquer celles qui ne l'ont pas.
      ja: 飛行を持つクリーチャーは、それを持たないクリーチャーもブロックできる。
    too-late:
      rules: [509.1h]
      en: "Giving flying to a creature that is already blocked changes nothing: it stays blocked."
      fr: "Donner le vol à une créature déjà bloquée ne change rien : elle reste bloquée."
      ja: すでにブロックされたクリーチャーに飛行を与えても、ブロックされたままである。
  explanations:
    702.9b:
      en: To block a creature with flying takes flying or reach. The restriction does not apply the other way round.
      fr: Pour bloquer une créature avec le vol, il faut le vol ou la portée. La restriction ne vaut pas en sens inverse.
      ja: 飛行を持つクリーチャーをブロックするには飛行か到達が必要である。逆向きの制限はない。
