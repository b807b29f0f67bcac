# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
gift:
  kind: KeywordAbility
  rules: [702.174]
  en: [{text: gift, evidence: glossary 2026-08-07}]
  fr:
    - {text: faire cadeau, evidence: card Jolly Gerbils}
    - {text: cadeau, evidence: card Jolly Gerbils}
  ja: [{text: 贈呈, reading: ぞうてい, evidence: glossary 2026-01-16}]
  definition:
    en: As you cast the spell, you may promise an opponent the stated reward, which changes what the card does.
    fr: En lançant le sort, vous pouvez promettre à un adversaire la récompense indiquée, ce qui change ce que fait la carte.
    ja: 呪文を唱える際、指定の見返りを対戦相手に約束でき、それによりカードの働きが変わる。
  first_set: BLB
  appears_on: [instant, sorcery, creature, artifact, enchantment]
  related: [kicker]
  abilities:
    promise:
      kind: static-ability
      zones: [stack]
      rules: [702.174a]
      en: Choose an opponent
      fr: Choisir un adversaire
      ja: 対戦相手を選ぶ
    from-spell:
      kind: spell-ability
      zones: [stack]
      rules: [702.174b, 702.174j]
      en: "On a spell: give the reward"
      fr: "Sur un sort : donner la récompense"
      ja: 呪文の場合：見返りを与える
    from-permanent:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.174b]
      en: "On a permanent: give the reward"
      fr: "Sur un permanent : donner la récompense"
      ja: パーマネントの場合：見返りを与える
  notes:
    countered:
      rules: [702.174j]
      en: If the spell is countered, the opponent gets nothing.
      fr: Si le sort est contrecarré, l'adversaire ne reçoit rien.
      ja: 呪文が打ち消されたら、対戦相手は何も得ない。
    given-first:
      rules: [702.174j]
      en: An instant or sorcery gives the reward before doing anything else.
      fr: Un éphémère ou un rituel donne la récompense avant toute autre chose.
      ja: インスタントやソーサリーは、他の何よりも先に見返りを与える。
  explanations:
    702.174a:
      en: "The promise is an optional additional cost: choosing an opponent. A separate ability delivers the reward."
      fr: "La promesse est un coût supplémentaire facultatif : choisir un adversaire. Une capacité distincte remet la récompense."
      ja: 約束とは、対戦相手を選ぶという任意の追加コストである。見返りは別の能力が与える。
