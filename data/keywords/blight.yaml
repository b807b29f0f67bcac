# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
blight:
  kind: KeywordAction
  rules: [701.68]
  en: [{text: blight, evidence: glossary 2026-08-07}]
  fr: [{text: flétrir, evidence: model}]
  ja: [{text: 枯朽, reading: こきゅう, evidence: glossary 2026-01-16}]
  definition:
    en: To weaken a creature you control with N -1/-1 counters.
    fr: Affaiblir une créature que vous contrôlez avec N marqueurs -1/-1.
    ja: 自分がコントロールするクリーチャーを、N個の-1/-1カウンターで弱めること。
  related: [wither]
  notes:
    may-be-lethal:
      rules: [701.68a]
      en: You may pick a creature whose toughness is less than N.
      fr: Vous pouvez choisir une créature dont l'endurance est inférieure à N.
      ja: タフネスがN未満のクリーチャーを選んでもよい。
    needs-creature:
      rules: [701.68b]
      en: With no creature, you cannot accept an offer to do it.
      fr: Sans créature, vous ne pouvez pas choisir de le faire.
      ja: クリーチャーがいなければ、行うことを選べない。
  explanations:
    701.68a:
      en: All the counters go on the same creature; you cannot spread them.
      fr: Tous les marqueurs vont sur la même créature ; vous ne pouvez pas les répartir.
      ja: カウンターはすべて同じクリーチャーに置き、分けることはできない。
