# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
extort:
  kind: KeywordAbility
  rules: [702.101]
  en: [{text: extort, evidence: glossary 2026-08-07}]
  fr: [{text: extorsion, evidence: card Pontiff of Blight}]
  ja: [{text: 強請, reading: きょうせい, evidence: glossary 2026-01-16}]
  definition:
    en: Each time you cast a spell, you may pay {W/B} to take 1 life from each opponent and gain the total.
    fr: Chaque fois que vous lancez un sort, vous pouvez payer {W/B} pour retirer 1 point de vie à chaque adversaire et gagner le total.
    ja: 呪文を唱えるたび、{W/B}を支払えば各対戦相手からライフを１点奪い、その合計を得られる。
  first_set: GTC
  appears_on: [creature, enchantment]
  related: [prowess, lifelink]
  abilities:
    drain:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.101a]
      en: Pay to take life
      fr: Payer pour prendre des points de vie
      ja: 支払ってライフを奪う
  notes:
    once-each:
      rules: [702.101a, 702.101b]
      en: You can pay only once per spell for each extort ability.
      fr: Vous ne pouvez payer qu'une fois par sort pour chaque capacité d'extorsion.
      ja: 支払えるのは、強請能力ごとに呪文につき１回だけである。
    color-identity:
      rules: [903.4c]
      en: The {W/B} in its reminder text does not count for color identity.
      fr: Le {W/B} de son aide-mémoire ne compte pas pour l'identité couleur.
      ja: 注釈文の{W/B}は固有色に数えない。
  explanations:
    702.101a:
      en: The ability resolves before your spell, and you choose then whether to pay {W/B}. Each opponent loses 1 life, and you gain only what was really lost.
      fr: La capacité se résout avant votre sort, et vous choisissez alors de payer ou non {W/B}. Chaque adversaire perd 1 point de vie, et vous ne gagnez que ce qui a réellement été perdu.
      ja: この能力は呪文より先に解決され、そのとき{W/B}を支払うか選ぶ。各対戦相手はライフを１点失い、あなたは実際に失われた分だけ得る。
