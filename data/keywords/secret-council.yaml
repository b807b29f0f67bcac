# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
secret-council:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: secret council, evidence: rule 207.2c}]
  fr: [{text: conseil secret, evidence: card Truth or Consequences}]
  ja: [{text: 秘密会議, reading: ひみつかいぎ, evidence: card Truth or Consequences}]
  definition:
    en: Marks a vote in which players choose in secret, then show their choices together.
    fr: Signale un vote où les joueurs choisissent en secret, puis montrent leurs choix ensemble.
    ja: プレイヤーが秘密裏に選び、その後で一斉に見せる投票を示す。
  related: [vote, will-of-the-council]
