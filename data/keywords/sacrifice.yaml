# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
sacrifice:
  kind: KeywordAction
  core: true
  rules: [701.21]
  en: [{text: sacrifice, evidence: glossary 2026-08-07}]
  fr: [{text: sacrifier, evidence: card Commander's Sphere}]
  ja: [{text: 生け贄に捧げる, reading: いけにえにささげる, evidence: glossary 2026-01-16}]
  definition:
    en: To send a permanent that you control to its owner's graveyard, which is not destroying it.
    fr: Envoyer un permanent que vous contrôlez au cimetière de son propriétaire, ce qui n'est pas le détruire.
    ja: 自分がコントロールするパーマネントをオーナーの墓地へ送ることで、破壊には当たらない。
  related: [destroy]
  notes:
    indestructible:
      rules: [701.21a, 702.12b]
      en: A permanent with indestructible can be sacrificed.
      fr: Un permanent avec l'indestructible peut être sacrifié.
      ja: 破壊不能を持つパーマネントも生け贄に捧げられる。
    still-dies:
      rules: [700.4]
      en: A sacrificed creature does die.
      fr: Une créature sacrifiée meurt bel et bien.
      ja: 生け贄に捧げられたクリーチャーも、死亡したことになる。
  explanations:
    701.21a:
      en: You can sacrifice only a permanent that you control. It goes straight to its owner's graveyard, and what keeps it from being destroyed is no help.
      fr: Vous ne pouvez sacrifier qu'un permanent que vous contrôlez. Il va droit au cimetière de son propriétaire, et ce qui l'empêche d'être détruit n'y change rien.
      ja: 生け贄に捧げられるのは、自分がコントロールするパーマネントだけである。それは直接オーナーの墓地へ行き、破壊を防ぐ手段は役に立たない。
