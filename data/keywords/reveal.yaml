# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
reveal:
  kind: KeywordAction
  core: true
  rules: [701.20]
  en: [{text: reveal, evidence: glossary 2026-08-07}]
  fr: [{text: révéler, evidence: card The Cave of Two Lovers}]
  ja: [{text: 公開, reading: こうかい, evidence: glossary 2026-01-16}]
  definition:
    en: To let every player see a card.
    fr: Laisser voir une carte à tous les joueurs.
    ja: カードをすべてのプレイヤーに見せること。
  related: [behold]
  notes:
    stays-in-zone:
      rules: [701.20b]
      en: A revealed card remains in its zone.
      fr: Une carte révélée reste dans sa zone.
      ja: 公開されたカードは、その領域に留まる。
    looking:
      rules: [701.20e]
      en: "Looking at a card is different: only the named player sees it."
      fr: "Regarder une carte est différent : seul le joueur désigné la voit."
      ja: カードを見ることとは異なる。その場合は指定のプレイヤーだけが見る。
  explanations:
    701.20a:
      en: Everyone sees the card while the effect needs it. If shown as a cost, it stays visible until the spell or ability leaves the stack.
      fr: Tous voient la carte tant que l'effet en a besoin. Montrée comme coût, elle reste visible jusqu'à ce que le sort ou la capacité quitte la pile.
      ja: 効果に必要な間、全員がカードを見られる。コストとして見せたなら、呪文や能力がスタックを離れるまで続く。
