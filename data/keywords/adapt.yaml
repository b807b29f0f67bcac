# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
adapt:
  kind: KeywordAction
  rules: [701.46]
  en: [{text: adapt, evidence: glossary 2026-08-07}]
  fr: [{text: adapter, evidence: card Benthic Biomancer}]
  ja: [{text: 順応, reading: じゅんのう, evidence: glossary 2026-01-16}]
  definition:
    en: To give a permanent N +1/+1 counters, provided that it has none yet.
    fr: Donner N marqueurs +1/+1 à un permanent, à condition qu'il n'en ait pas encore.
    ja: パーマネントに+1/+1カウンターがまだなければ、それをN個置くこと。
  related: [monstrosity]
  notes:
    any-origin:
      rules: [701.46a]
      en: A +1/+1 counter of any origin stops it. You can still activate the ability.
      fr: Un marqueur +1/+1 de n'importe quelle origine y fait obstacle. Vous pouvez quand même activer la capacité.
      ja: どの効果で置かれた+1/+1カウンターでも妨げになる。それでも能力の起動はできる。
    repeatable:
      rules: [701.46a]
      en: A creature that loses all its +1/+1 counters can adapt again.
      fr: Une créature qui perd tous ses marqueurs +1/+1 peut de nouveau adapter.
      ja: +1/+1カウンターをすべて失ったクリーチャーは、再び順応できる。
  explanations:
    701.46a:
      en: The check is made as the ability resolves, and only +1/+1 counters matter.
      fr: La vérification a lieu quand la capacité se résout, et seuls les marqueurs +1/+1 comptent.
      ja: 確認は能力の解決時に行い、+1/+1カウンターだけを見る。
