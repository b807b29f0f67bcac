# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
fading:
  kind: KeywordAbility
  rules: [702.32]
  en: [{text: fading, evidence: glossary 2026-08-07}]
  fr: [{text: évanescence, evidence: model}]
  ja: [{text: 消散, reading: しょうさん, evidence: glossary 2026-01-16}]
  definition:
    en: The permanent starts with N fade counters and loses one in each of your upkeeps. When there is none to remove, you sacrifice it.
    fr: Le permanent commence avec N marqueurs « évanescence » et en perd un à chacun de vos entretiens. Quand il n'y en a plus à retirer, vous le sacrifiez.
    ja: パーマネントは消散カウンターN個を持って出て、あなたのアップキープごとに１個失う。その際に取り除くものがなければ、生け贄に捧げる。
  appears_on: [creature, artifact, enchantment]
  related: [vanishing, cumulative-upkeep]
  abilities:
    counters:
      kind: static-ability
      zones: [battlefield]
      rules: [702.32a]
      en: Enter with N counters
      fr: Arriver avec N marqueurs
      ja: カウンターN個を持って出る
    upkeep:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.32a]
      en: Remove a counter or sacrifice
      fr: Retirer un marqueur ou sacrifier
      ja: カウンターを取り除くか生け贄に捧げる
  notes:
    last-counter:
      rules: [702.32a, 702.63a]
      en: Unlike vanishing, removing the last counter is not the end; you sacrifice it only in your next upkeep.
      fr: Contrairement à la disparition, retirer le dernier marqueur n'est pas la fin ; vous ne le sacrifiez qu'à votre prochain entretien.
      ja: 消失と違い、最後のカウンターを取り除いても終わりではなく、生け贄に捧げるのは次のアップキープである。
    compulsory:
      rules: [702.32a]
      en: Removing a counter is compulsory, even if you would rather keep it for another ability.
      fr: Retirer un marqueur est obligatoire, même si vous préféreriez le garder pour une autre capacité.
      ja: 他の能力のために残したくても、カウンターは必ず取り除く。
  explanations:
    702.32a:
      en: The permanent enters with N counters. In your upkeep, a triggered ability takes one off, or has you sacrifice the permanent if none is left.
      fr: Le permanent arrive avec N marqueurs. À votre entretien, une capacité déclenchée en retire un, ou vous fait sacrifier le permanent s'il n'en reste aucun.
      ja: パーマネントはカウンターN個を持って出る。あなたのアップキープに誘発型能力が１個取り除き、残っていなければパーマネントを生け贄に捧げさせる。
