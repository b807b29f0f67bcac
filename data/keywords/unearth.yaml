# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
unearth:
  kind: KeywordAbility
  rules: [702.84]
  en: [{text: unearth, evidence: glossary 2026-08-07}]
  fr: [{text: exhumation, evidence: card Cityscape Leveler}]
  ja: [{text: 蘇生, reading: そせい, evidence: glossary 2026-01-16}]
  definition:
    en: With sorcery timing, pay to bring this card out of your graveyard and onto the battlefield, with haste. It is exiled at the next end step, or sooner if it would leave.
    fr: Au moment permis pour un rituel, payez pour renvoyer cette carte de votre cimetière sur le champ de bataille avec la célérité. Elle est exilée à la prochaine étape de fin, ou plus tôt si elle devait en partir.
    ja: ソーサリーのタイミングで支払い、このカードを速攻つきで墓地から戦場に戻す。次の終了ステップに、またはそれより前にそこを離れるなら、追放される。
  first_set: ALA
  appears_on: [creature, artifact]
  related: [encore, flashback]
  abilities:
    return:
      kind: activated-ability
      zones: [graveyard]
      rules: [702.84a]
      en: Come back for a turn
      fr: Revenir pour un tour
      ja: そのターンだけ戻る
  notes:
    not-cast:
      rules: [702.84a]
      en: The card is not cast, so there is no spell that could be countered.
      fr: "La carte n'est pas lancée : il n'y a donc pas de sort à contrecarrer."
      ja: カードを唱えるのではないので、打ち消せる呪文は存在しない。
    blinking:
      rules: [702.84a, 400.7]
      en: An effect that exiles it and brings it back lets it stay, as a new object.
      fr: Un effet qui l'exile et la ramène lui permet de rester, en tant que nouvel objet.
      ja: 追放して戻す効果を使えば、新しいオブジェクトとして残る。
  explanations:
    702.84a:
      en: This activated ability, with sorcery timing, brings the card back with haste. A delayed triggered ability exiles it at the next end step, and a replacement effect exiles it if it leaves otherwise.
      fr: Cette capacité activée, utilisée comme un rituel, ramène la carte avec la célérité. Une capacité déclenchée retardée l'exile à la prochaine étape de fin, et un effet de remplacement l'exile si elle part autrement.
      ja: この起動型能力はソーサリーのタイミングで使い、カードを速攻つきで戻す。次の終了ステップに遅延誘発型能力が追放し、他の形で離れるなら置換効果が追放する。
