# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
splice:
  kind: KeywordAbility
  rules: [702.47]
  en: [{text: splice, evidence: glossary 2026-08-07}]
  fr: [{text: imprégnation, evidence: card Reweave}]
  ja: [{text: 連繋, reading: れんけい, evidence: glossary 2026-01-16}]
  definition:
    en: When casting a spell of the stated kind, reveal this card from your hand and pay extra to add its effects. You keep the card.
    fr: En lançant un sort du genre indiqué, révélez cette carte de votre main et payez un supplément pour ajouter ses effets. Vous gardez la carte.
    ja: 指定の種類の呪文を唱える際、このカードを手札から公開して追加で支払うと、その効果を加えられる。カードは手元に残る。
  first_set: CHK
  appears_on: [instant]
  related: [kicker]
  abilities:
    add-text:
      kind: static-ability
      zones: [hand]
      rules: [702.47a]
      en: Add its text to a spell
      fr: Ajouter son texte à un sort
      ja: 呪文に文章を加える
  notes:
    text-only:
      rules: [702.47c]
      en: The spell gains only the text, not the card's color or name.
      fr: Le sort n'acquiert que le texte, pas la couleur ni le nom de la carte.
      ja: 呪文が得るのは文章だけで、カードの色や名前は得ない。
    added-targets:
      rules: [702.47d]
      en: If all the targets become illegal, nothing happens, not even the main spell.
      fr: Si toutes les cibles deviennent illégales, rien ne se produit, pas même le sort principal.
      ja: 対象がすべて不適正になると、元の呪文も含めて何も起きない。
  explanations:
    702.47a:
      en: Splice works from the hand while you cast a matching spell. Revealing the card adds its rules text, for an additional cost.
      fr: L'imprégnation agit depuis la main pendant que vous lancez un sort adéquat. Révéler la carte ajoute son texte de règles, contre un coût supplémentaire.
      ja: 連繋は、該当する呪文を唱える際に手札から働く。カードを公開すると、追加コストを条件にそのルール・テキストを加える。
