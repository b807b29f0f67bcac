# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
endure:
  kind: KeywordAction
  rules: [701.63]
  en: [{text: endure, evidence: glossary 2026-08-07}]
  fr: [{text: endurer, evidence: card Kin-Tree Nurturer}]
  ja:
    - {text: 闘魂, reading: とうこん, evidence: card Kin-Tree Nurturer}
    - {text: 闘魂を行う, reading: とうこんをおこなう, evidence: glossary 2026-01-16}
  definition:
    en: To choose between N +1/+1 counters on the permanent and a white N/N Spirit token.
    fr: Choisir entre N marqueurs +1/+1 sur le permanent et un jeton Esprit blanc N/N.
    ja: そのパーマネントに+1/+1カウンターをN個置くか、白のN/Nのスピリット・トークンを得るかを選ぶこと。
  related: [fabricate]
  notes:
    permanent-gone:
      rules: [701.63a]
      en: If the permanent is gone, you still get the token.
      fr: Si le permanent n'est plus là, vous obtenez quand même le jeton.
      ja: パーマネントがいなくなっていても、トークンは得られる。
    zero:
      rules: [701.63b]
      en: When N is 0, no token appears at all.
      fr: Quand N vaut 0, aucun jeton n'apparaît.
      ja: Nが0なら、トークンはまったく出ない。
  explanations:
    701.63a:
      en: The permanent's controller decides as the ability resolves, and cannot split N between the options.
      fr: Le contrôleur du permanent décide quand la capacité se résout, sans pouvoir répartir N entre les options.
      ja: パーマネントのコントローラーが能力の解決時に決め、Nを両方に分けることはできない。
