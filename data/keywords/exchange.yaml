# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
exchange:
  kind: KeywordAction
  rules: [701.12]
  en: [{text: exchange, evidence: glossary 2026-08-07}]
  fr: [{text: échanger, evidence: card Harness Infinity}]
  ja: [{text: 交換する, reading: こうかんする, evidence: glossary 2026-01-16}]
  definition:
    en: To swap things simultaneously, such as control of permanents or life totals.
    fr: Permuter simultanément des choses, comme le contrôle de permanents ou des totaux de points de vie.
    ja: パーマネントのコントロールやライフ総量などを、同時に入れ替えること。
  notes:
    one-side-gone:
      rules: [701.12a]
      en: If either permanent is gone, the other stays with its controller.
      fr: Si l'un des permanents n'est plus là, l'autre reste à son contrôleur.
      ja: 片方のパーマネントがなくなれば、もう片方はコントローラーの元に残る。
    life-change:
      rules: [701.12c]
      en: Swapping life totals counts as gaining or losing life.
      fr: Permuter des totaux de points de vie revient à gagner ou perdre des points de vie.
      ja: ライフ総量の入れ替えは、ライフを得たり失ったりすることとして扱う。
  explanations:
    701.12a:
      en: "It is all or nothing: when any part is impossible, everything stays as it was."
      fr: "C'est tout ou rien : si un élément est impossible, tout reste en l'état."
      ja: 全部行うか何もしないかである。一部でも不可能なら、すべて元のままになる。
