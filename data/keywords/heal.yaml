# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
heal:
  kind: KeywordAction
  rules: [701.69]
  en: [{text: heal, evidence: glossary 2026-08-07}]
  fr: [{text: soigner, evidence: card Mortivore}]
  ja: [{text: 回復する, reading: かいふくする, evidence: card Mortivore}]
  definition:
    en: To clear damage marked on a permanent.
    fr: Effacer des blessures marquées sur un permanent.
    ja: パーマネントが負っているダメージを取り除くこと。
  related: [regenerate]
  notes:
    not-prevention:
      rules: [701.69a]
      en: The damage was still dealt, so life gained through lifelink is kept.
      fr: "Les blessures ont bien été infligées : les points de vie gagnés par le lien de vie restent acquis."
      ja: ダメージが与えられた事実は残るので、絆魂で得たライフはそのままである。
    counters-stay:
      rules: [701.69a]
      en: The -1/-1 counters left by wither or infect remain.
      fr: Les marqueurs -1/-1 laissés par la flétrissure ou l'infection restent.
      ja: 萎縮や感染による-1/-1カウンターは残る。
  explanations:
    701.69a:
      en: Only damage that is already marked goes away; later damage is unaffected.
      fr: Seules les blessures déjà marquées disparaissent ; les blessures ultérieures ne sont pas concernées.
      ja: 消えるのはすでに負っているダメージだけで、後のダメージには影響しない。
