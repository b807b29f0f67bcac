# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
fortify:
  kind: KeywordAbility
  rules: [702.67]
  en: [{text: fortify, evidence: glossary 2026-08-07}]
  fr: [{text: fortification, evidence: card C.A.M.P.}]
  ja: [{text: 城砦化, reading: じょうさいか, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost, as a sorcery, to attach the Fortification to a land you control.
    fr: Payez le coût, comme un rituel, pour attacher la fortification à un terrain que vous contrôlez.
    ja: ソーサリーとしてコストを支払い、自分がコントロールする土地に城砦をつける。
  first_set: FUT
  appears_on: [artifact]
  related: [equip]
  abilities:
    attach-to-land:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.67a]
      en: Attach it to a land
      fr: L'attacher à un terrain
      ja: 土地につける
  notes:
    survives-land:
      rules: [301.6, 301.5c]
      en: If the land is destroyed, the artifact stays on the battlefield.
      fr: Si le terrain est détruit, l'artefact reste sur le champ de bataille.
      ja: 土地が破壊されても、アーティファクトは戦場に残る。
    no-response:
      rules: [602.5d]
      en: You cannot move it in response to a spell.
      fr: Vous ne pouvez pas la déplacer en réponse à un sort.
      ja: 呪文に対応して移すことはできない。
  explanations:
    702.67a:
      en: This activated ability targets a land of yours and attaches the artifact to it. It has the timing of a sorcery.
      fr: Cette capacité activée cible un de vos terrains et lui attache l'artefact. Elle s'utilise aux mêmes moments qu'un rituel.
      ja: この起動型能力は自分の土地を対象とし、アーティファクトをそれにつける。タイミングはソーサリーと同じである。
