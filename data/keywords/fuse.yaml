# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
fuse:
  kind: KeywordAbility
  rules: [702.102]
  en: [{text: fuse, evidence: glossary 2026-08-07}]
  fr: [{text: fusion, evidence: card Wear // Tear}]
  ja: [{text: 融合, reading: ゆうごう, evidence: glossary 2026-01-16}]
  definition:
    en: From your hand, you may cast both halves of the split card as a single spell, paying both costs.
    fr: Depuis votre main, vous pouvez lancer les deux moitiés de la carte double comme un seul sort, en payant les deux coûts.
    ja: 手札からなら、両方のコストを支払い、分割カードの両半分を単一の呪文として唱えられる。
  first_set: DGM
  appears_on: [instant, sorcery]
  related: [aftermath, entwine]
  abilities:
    both-halves:
      kind: static-ability
      zones: [hand]
      rules: [702.102a]
      en: Cast both halves
      fr: Lancer les deux moitiés
      ja: 両半分を唱える
  notes:
    hand-only:
      rules: [702.102a]
      en: From anywhere but your hand, you must choose a half.
      fr: Ailleurs que depuis votre main, vous devez choisir une moitié.
      ja: 手札以外からは、片方を選ばなければならない。
    left-first:
      rules: [702.102d]
      en: "You do not choose the order: the left half always comes first."
      fr: "Vous ne choisissez pas l'ordre : la moitié gauche passe toujours d'abord."
      ja: 順番は選べず、常に左半分が先である。
  explanations:
    702.102a:
      en: You decide whether to take both halves before the card goes from your hand to the stack. Together they make a single spell.
      fr: Vous décidez de prendre ou non les deux moitiés avant que la carte passe de votre main à la pile. Elles forment un seul sort.
      ja: 両半分を使うかどうかは、カードが手札からスタックに移る前に決める。両者は単一の呪文になる。
