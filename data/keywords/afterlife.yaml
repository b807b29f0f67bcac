# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
afterlife:
  kind: KeywordAbility
  rules: [702.135]
  en: [{text: afterlife, evidence: glossary 2026-08-07}]
  fr: [{text: au-delà, evidence: card Tithe Taker}]
  ja: [{text: 死後, reading: しご, evidence: glossary 2026-01-16}]
  definition:
    en: "When the creature dies, you get N Spirit tokens: 1/1, white and black, with flying."
    fr: "Quand la créature meurt, vous obtenez N jetons Esprit : 1/1, blancs et noirs, avec le vol."
    ja: そのクリーチャーが死亡すると、スピリット・トークンをN体得る。白黒の1/1で、飛行を持つ。
  first_set: RNA
  appears_on: [creature]
  related: [persist, undying]
  abilities:
    dies:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.135a]
      en: Create Spirit tokens
      fr: Créer des jetons Esprit
      ja: スピリット・トークンを生成する
  notes:
    needs-graveyard:
      rules: [702.135a]
      en: If the creature is exiled instead of dying, you get no tokens.
      fr: Si la créature est exilée au lieu de mourir, vous n'obtenez aucun jeton.
      ja: クリーチャーが死亡する代わりに追放されると、トークンは得られない。
    too-late:
      rules: [702.135a, 509.1a]
      en: If the creature dies while blocking, the tokens enter too late to block in that combat.
      fr: Si la créature meurt en bloquant, les jetons arrivent trop tard pour bloquer pendant ce combat.
      ja: クリーチャーがブロック中に死亡しても、トークンが戦場に出るのはその戦闘のブロックに間に合わない。
  explanations:
    702.135a:
      en: Any move of the permanent from battlefield to graveyard triggers it, even if it is sacrificed. It creates N 1/1 Spirit tokens, white and black, with flying.
      fr: Tout passage du permanent du champ de bataille au cimetière le déclenche, même s'il est sacrifié. Il crée N jetons Esprit 1/1, blancs et noirs, avec le vol.
      ja: 生け贄に捧げた場合も含め、パーマネントが戦場から墓地へ移れば誘発する。飛行を持つ白黒の1/1のスピリット・トークンをN体生成する。
