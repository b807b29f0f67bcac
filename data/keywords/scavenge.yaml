# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
scavenge:
  kind: KeywordAbility
  rules: [702.97]
  en: [{text: scavenge, evidence: glossary 2026-08-07}]
  fr: [{text: récupération, evidence: card Slitherhead}]
  ja: [{text: 活用, reading: かつよう, evidence: glossary 2026-01-16}]
  definition:
    en: With sorcery timing, pay and exile this card from your graveyard to give a target creature as many +1/+1 counters as the card's power.
    fr: Au moment permis pour un rituel, payez et exilez cette carte de votre cimetière pour donner à une créature ciblée autant de marqueurs +1/+1 que la force de la carte.
    ja: ソーサリーのタイミングで支払い、このカードを墓地から追放すると、対象のクリーチャーにカードのパワーと同数の＋１/＋１カウンターを置く。
  first_set: RTR
  appears_on: [creature]
  related: [reinforce]
  abilities:
    counters:
      kind: activated-ability
      zones: [graveyard]
      rules: [702.97a]
      en: Exile for counters
      fr: Exiler pour des marqueurs
      ja: 追放してカウンターを置く
  notes:
    exile-is-a-cost:
      rules: [702.97a]
      en: Exiling is a cost, so nobody can remove the card in response.
      fr: "Exiler est un coût : personne ne peut retirer la carte en réponse."
      ja: 追放はコストなので、対応してカードを取り除くことはできない。
    old-bonuses:
      rules: [702.97a, 400.7]
      en: Bonuses that the creature had on the battlefield do not count.
      fr: Les bonus que la créature avait sur le champ de bataille ne comptent pas.
      ja: クリーチャーが戦場で得ていた修整は数えない。
  explanations:
    702.97a:
      en: This activated ability works from the graveyard, with sorcery timing. The exiled card's power sets the number of +1/+1 counters for the target.
      fr: Cette capacité activée s'utilise depuis le cimetière, comme un rituel. La force de la carte exilée fixe combien de marqueurs +1/+1 reçoit la cible.
      ja: この起動型能力は墓地からソーサリーのタイミングで使う。追放したカードのパワーが、対象の得る＋１/＋１カウンターの数になる。
