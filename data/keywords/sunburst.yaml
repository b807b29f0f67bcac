# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
sunburst:
  kind: KeywordAbility
  rules: [702.44]
  en: [{text: sunburst, evidence: glossary 2026-08-07}]
  fr: [{text: solarisation, evidence: card Suntouched Myr}]
  ja: [{text: 烈日, reading: れつじつ, evidence: glossary 2026-01-16}]
  definition:
    en: "This permanent gets a counter as it enters per color of mana that paid for it: +1/+1 counters for a creature, charge counters otherwise."
    fr: "Ce permanent reçoit en arrivant un marqueur par couleur de mana qui l'a payé : des marqueurs +1/+1 pour une créature, des marqueurs « charge » sinon."
    ja: このパーマネントは、支払ったマナの色ごとにカウンターを得て出る。クリーチャーなら＋１/＋１カウンター、それ以外なら蓄積カウンターである。
  first_set: 5DN
  appears_on: [artifact, creature]
  related: [converge]
  abilities:
    counters:
      kind: static-ability
      zones: [battlefield]
      rules: [702.44a]
      en: A counter per color
      fr: Un marqueur par couleur
      ja: 色ごとにカウンターを得る
  notes:
    colorless:
      rules: [702.44b]
      en: Colorless mana adds nothing.
      fr: Le mana incolore n'ajoute rien.
      ja: 無色マナでは何も増えない。
    additional-costs:
      rules: [702.44b]
      en: Mana spent on additional costs counts too.
      fr: Le mana dépensé pour des coûts supplémentaires compte aussi.
      ja: 追加コストに支払ったマナも数える。
  explanations:
    702.44a:
      en: Each color of mana spent gives a counter as the object enters. It is a +1/+1 counter if that object is a creature before any change of type, and a charge counter if not.
      fr: Chaque couleur de mana dépensée donne un marqueur à l'arrivée. C'est un marqueur +1/+1 si l'objet est une créature avant tout changement de type, et un marqueur « charge » sinon.
      ja: 支払ったマナの色ごとに、出る際にカウンターを得る。タイプの変更を無視してオブジェクトがクリーチャーなら＋１/＋１カウンター、違えば蓄積カウンターである。
