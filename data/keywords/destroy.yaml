# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
destroy:
  kind: KeywordAction
  core: true
  rules: [701.8]
  en:
    - {text: destroy, evidence: glossary 2026-08-07}
    - {text: bury, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: détruire, evidence: card Cleansing Nova}]
  ja:
    - {text: 破壊, reading: はかい, evidence: glossary 2026-01-16}
    - {text: 埋葬, reading: まいそう, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: To send a permanent to the graveyard in a way that indestructible or regeneration can stop.
    fr: Envoyer un permanent au cimetière d'une façon que l'indestructible ou la régénération peuvent empêcher.
    ja: 破壊不能や再生で防げる形で、パーマネントを墓地へ送ること。
  related: [sacrifice, indestructible, regenerate]
  notes:
    zero-toughness:
      rules: [701.8b, 704.5f]
      en: A creature with toughness 0 dies without being destroyed, so indestructible does not save it.
      fr: "Une créature d'endurance 0 meurt sans être détruite : l'indestructible ne la sauve pas."
      ja: タフネス0のクリーチャーは破壊されずに死亡するので、破壊不能では助からない。
    lethal-damage:
      rules: [701.8b]
      en: Lethal damage destroys, even though no card says the word.
      fr: Les blessures mortelles détruisent, même si aucune carte ne le dit.
      ja: カードにそう書かれていなくても、致死ダメージは破壊を起こす。
  explanations:
    701.8a:
      en: The permanent goes to the graveyard of its owner, who may not be its controller.
      fr: Le permanent va au cimetière de son propriétaire, qui n'est pas forcément son contrôleur.
      ja: パーマネントはオーナーの墓地へ行く。それはコントローラーと同じとは限らない。
