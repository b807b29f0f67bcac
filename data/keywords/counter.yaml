# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
counter:
  kind: KeywordAction
  core: true
  rules: [701.6]
  en: [{text: counter, evidence: glossary 2026-08-07}]
  fr: [{text: contrecarrer, evidence: card Sublime Epiphany}]
  ja: [{text: 打ち消す, reading: うちけす, evidence: glossary 2026-01-16}]
  definition:
    en: To take a spell or ability off the stack, so that it does nothing.
    fr: Retirer de la pile un sort ou une capacité, qui ne fait alors rien.
    ja: 呪文や能力をスタックから取り除き、何も起こさせないこと。
  related: [cast]
  notes:
    no-refund:
      rules: [701.6b]
      en: Costs stay paid, including anything sacrificed.
      fr: Les coûts restent payés, y compris ce qui a été sacrifié.
      ja: 生け贄に捧げたものも含め、支払ったコストは戻らない。
    cast-triggers:
      rules: [113.7a]
      en: An ability that triggered when the spell was cast still resolves.
      fr: Une capacité qui s'est déclenchée quand le sort a été lancé se résout quand même.
      ja: 呪文を唱えたときに誘発した能力は、そのまま解決される。
  explanations:
    701.6a:
      en: To counter a spell or ability is to take it off the stack before it can do anything. The spell's card ends in its owner's graveyard.
      fr: Contrecarrer un sort ou une capacité, c'est l'ôter de la pile avant qu'il n'agisse. La carte du sort finit dans le cimetière de son propriétaire.
      ja: 打ち消された呪文や能力は、何もしないままスタックを離れる。呪文のカードはオーナーの墓地へ行く。
