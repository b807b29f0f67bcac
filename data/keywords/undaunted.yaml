# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
undaunted:
  kind: KeywordAbility
  rules: [702.125]
  en: [{text: undaunted, evidence: glossary 2026-08-07}]
  fr: [{text: témérité, evidence: card Seeds of Renewal}]
  ja: [{text: 不抜, reading: ふばつ, evidence: glossary 2026-01-16}]
  definition:
    en: Each of your opponents makes this spell {1} cheaper.
    fr: Chacun de vos adversaires rend ce sort moins cher de {1}.
    ja: 対戦相手ごとに、この呪文は{1}安くなる。
  first_set: C16
  appears_on: [instant, sorcery]
  related: [affinity]
  abilities:
    discount:
      kind: static-ability
      zones: [stack]
      rules: [702.125a]
      en: A discount per opponent
      fr: Une réduction par adversaire
      ja: 対戦相手ごとに安くなる
  notes:
    departed-players:
      rules: [702.125b]
      en: A player who has left the game no longer counts.
      fr: Un joueur qui a quitté la partie ne compte plus.
      ja: ゲームを離れたプレイヤーは数えない。
    generic-only:
      rules: [118.7a]
      en: Only generic mana is reduced.
      fr: Seul le mana générique est réduit.
      ja: 減るのは不特定マナだけである。
  explanations:
    702.125a:
      en: When the spell's total cost is worked out, subtract {1} per opponent.
      fr: Quand le coût total du sort est calculé, soustrayez {1} par adversaire.
      ja: 呪文の総コストを求める際、対戦相手ごとに{1}を差し引く。
