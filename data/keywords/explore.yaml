# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
explore:
  kind: KeywordAction
  rules: [701.44]
  en: [{text: explore, evidence: glossary 2026-08-07}]
  fr: [{text: explorer, evidence: card Shadowed Caravel}]
  ja: [{text: 探検, reading: たんけん, evidence: glossary 2026-01-16}]
  definition:
    en: To reveal your library's top card. A land goes to your hand; otherwise the permanent gets a +1/+1 counter, and the card stays or goes to the graveyard.
    fr: Révéler la carte du dessus de votre bibliothèque. Un terrain va dans votre main ; sinon, le permanent reçoit un marqueur +1/+1, et la carte reste ou va au cimetière.
    ja: ライブラリーの一番上のカードを公開すること。土地なら手札に加える。違えばパーマネントに+1/+1カウンターを置き、カードは残すか墓地に置く。
  related: [connive]
  notes:
    permanent-gone:
      rules: [701.44c]
      en: You reveal the card even if the permanent is gone.
      fr: Vous révélez la carte même si le permanent n'est plus là.
      ja: パーマネントがいなくなっていても、カードは公開する。
    empty-library:
      rules: [701.44a]
      en: An empty library still yields the +1/+1 counter.
      fr: Une bibliothèque vide donne quand même le marqueur +1/+1.
      ja: ライブラリーが空でも、+1/+1カウンターは置かれる。
  explanations:
    701.44a:
      en: The permanent's controller does it all. Taking a land is compulsory; the only choice is whether another card goes to the graveyard.
      fr: Le contrôleur du permanent fait tout. Prendre un terrain est obligatoire ; le seul choix est d'envoyer ou non une autre carte au cimetière.
      ja: すべてパーマネントのコントローラーが行う。土地は必ず取り、選べるのはそれ以外のカードを墓地に置くかどうかだけである。
