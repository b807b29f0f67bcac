# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
incubate:
  kind: KeywordAction
  rules: [701.53]
  en: [{text: incubate, evidence: glossary 2026-08-07}]
  fr: [{text: incuber, evidence: card Sunder the Gateway}]
  ja: [{text: 培養, reading: ばいよう, evidence: glossary 2026-01-16}]
  definition:
    en: To create an Incubator token bearing N +1/+1 counters. For {2}, it transforms into a 0/0 artifact creature.
    fr: Créer un jeton Incubateur portant N marqueurs +1/+1. Pour {2}, il se transforme en une créature-artefact 0/0.
    ja: +1/+1カウンターがN個置かれた培養器・トークンを生成すること。それは{2}で0/0のアーティファクト・クリーチャーに変身する。
  related: [amass, transform]
  notes:
    not-a-creature:
      rules: [701.53b]
      en: Until it transforms, the token is not a creature.
      fr: Tant qu'il ne s'est pas transformé, le jeton n'est pas une créature.
      ja: 変身するまで、そのトークンはクリーチャーではない。
    attack-at-once:
      rules: [701.53b, 302.6]
      en: It can attack right after transforming if you have controlled it since your turn began.
      fr: Il peut attaquer juste après s'être transformé si vous le contrôlez depuis le début de votre tour.
      ja: 自分のターンの開始時からコントロールしていれば、変身直後に攻撃できる。
  explanations:
    701.53a:
      en: Each use makes a separate token, which already has its counters as it enters.
      fr: Chaque utilisation donne un jeton distinct, qui a déjà ses marqueurs en arrivant.
      ja: 毎回別のトークンが、カウンターの置かれた状態で出る。
