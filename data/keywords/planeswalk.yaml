# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
planeswalk:
  kind: KeywordAction
  rules: [701.31]
  en: [{text: planeswalk, evidence: glossary 2026-08-07}]
  fr: [{text: se transplaner, evidence: card The Dining Car}]
  ja: [{text: プレインズウォーク, reading: ぷれいんずうぉーく, evidence: glossary 2026-01-16}]
  definition:
    en: In Planechase, to replace the current plane with your planar deck's top card.
    fr: En Planechase, remplacer le plan actuel par la carte du dessus de votre deck planaire.
    ja: プレインチェイス戦で、現在の次元を自分の次元デッキの一番上のカードに替えること。
  related: [plane, phenomenon]
  notes:
    planechase-only:
      rules: [701.31a]
      en: Outside Planechase, the instruction does nothing.
      fr: Hors de Planechase, l'instruction ne fait rien.
      ja: プレインチェイス戦以外では、この指示は何もしない。
    after-phenomenon:
      rules: [701.31c]
      en: After a phenomenon's ability leaves the stack, you move on automatically.
      fr: Une fois que la capacité d'un phénomène a quitté la pile, vous repartez automatiquement.
      ja: 現象の能力がスタックを離れると、自動的に次へ移る。
  explanations:
    701.31b:
      en: Every visible plane or phenomenon goes back under its owner's planar deck before the new card is shown.
      fr: Tout plan ou phénomène visible retourne sous le deck planaire de son propriétaire avant que la nouvelle carte ne soit montrée.
      ja: 見えている次元や現象をすべてオーナーの次元デッキの下に戻してから、新しいカードをめくる。
