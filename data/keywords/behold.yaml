# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
behold:
  kind: KeywordAction
  rules: [701.4]
  en: [{text: behold, evidence: glossary 2026-08-07}]
  fr: [{text: contempler, evidence: card Piercing Exhale}]
  ja: [{text: 後見を受ける, reading: こうけんをうける, evidence: glossary 2026-01-16}]
  definition:
    en: To show that you have something of a stated kind, either a permanent you control or a card revealed from your hand.
    fr: "Montrer que vous avez quelque chose du genre indiqué : un permanent que vous contrôlez ou une carte révélée de votre main."
    ja: 自分がコントロールするパーマネントを選ぶか手札のカードを公開して、指定の性質のものがあると示すこと。
  related: [reveal]
  notes:
    nothing-spent:
      rules: [701.4a, 701.20c]
      en: Nothing is used up, so the same card can serve again.
      fr: "Rien n'est consommé : la même carte peut resservir."
      ja: 何も消費しないので、同じカードをまた使える。
    no-undoing:
      rules: [701.4b]
      en: Removing the chosen permanent in response changes nothing.
      fr: Éliminer en réponse le permanent choisi ne change rien.
      ja: 選ばれたパーマネントを対応して除去しても、何も変わらない。
  explanations:
    701.4a:
      en: Either option is enough. The card stays in your hand, and the permanent is merely chosen.
      fr: Chaque option suffit. La carte reste dans votre main, et le permanent est simplement choisi.
      ja: どちらの方法でもよい。カードは手札に残り、パーマネントは選ばれるだけである。
