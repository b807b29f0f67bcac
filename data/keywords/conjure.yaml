# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
conjure:
  kind: KeywordAction
  en: [{text: conjure, evidence: card Fallaji Antiquarian}]
  fr: [{text: invoquer, evidence: model}]
  ja: [{text: 創出, reading: そうしゅつ, evidence: model}]
  definition:
    en: On digital cards, to make a new card appear from nowhere in a stated zone.
    fr: Sur les cartes numériques, faire apparaître de nulle part une nouvelle carte dans la zone indiquée.
    ja: デジタル専用カードで、指定の領域に新しいカードを無から出現させること。
  related: [create]
  notes:
    digital-only:
      rules: [701.1]
      en: The tabletop rules do not define this action.
      fr: Les règles sur table ne définissent pas cette action.
      ja: テーブルトップのルールは、この処理を定義していない。
    not-a-token:
      rules: [111.7]
      en: Unlike a token, the card can stay in a graveyard.
      fr: Contrairement à un jeton, la carte peut rester dans un cimetière.
      ja: トークンと違い、そのカードは墓地に残れる。
