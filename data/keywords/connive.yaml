# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
connive:
  kind: KeywordAction
  rules: [701.50]
  en: [{text: connive, evidence: glossary 2026-08-07}]
  fr: [{text: conniver, evidence: card Body Launderer}]
  ja: [{text: 謀議, reading: ぼうぎ, evidence: glossary 2026-01-16}]
  definition:
    en: To draw, then discard. The conniving permanent gets a +1/+1 counter if the discarded card is not a land.
    fr: Piocher, puis se défausser. Le permanent qui connive reçoit un marqueur +1/+1 si la carte défaussée n'est pas un terrain.
    ja: 引いてから捨てること。捨てたカードが土地でなければ、謀議したパーマネントに+1/+1カウンターを置く。
  related: [explore, recruit]
  notes:
    permanent-gone:
      rules: [701.50b]
      en: You draw and discard even if the permanent is gone.
      fr: Vous piochez et vous vous défaussez même si le permanent n'est plus là.
      ja: パーマネントがいなくなっていても、引いて捨てる。
    connive-n:
      rules: [701.50d]
      en: With a number, you draw all the cards before discarding any.
      fr: Avec un nombre, vous piochez toutes les cartes avant de vous défausser.
      ja: 数の指定があれば、カードをすべて引いてから捨てる。
  explanations:
    701.50a:
      en: The permanent's controller must draw and discard, and picks any card in hand. A land earns nothing.
      fr: Le contrôleur du permanent doit piocher et se défausser, et choisit n'importe quelle carte en main. Un terrain ne rapporte rien.
      ja: パーマネントのコントローラーは必ず引いて捨て、手札のどのカードを選んでもよい。土地では何も得られない。
