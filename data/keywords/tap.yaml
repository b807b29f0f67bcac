# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
tap:
  kind: KeywordAction
  core: true
  rules: [701.26]
  en: [{text: tap, evidence: glossary 2026-08-07}]
  fr: [{text: engager, evidence: card Arashin Sunshield}]
  ja: [{text: タップ, reading: たっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: To turn a permanent sideways, marking it as used.
    fr: Tourner un permanent sur le côté, pour le marquer comme utilisé.
    ja: 使用済みの印として、パーマネントを横向きにすること。
  related: [untap]
  notes:
    already-tapped:
      rules: [701.26a, 118.3]
      en: A permanent cannot be tapped again to pay another cost.
      fr: Un permanent ne peut pas être engagé de nouveau pour payer un autre coût.
      ja: 別のコストを支払うために、パーマネントを重ねてタップすることはできない。
    new-creature:
      rules: [302.6]
      en: A creature that just entered can be tapped for a cost that does not use its own {T}.
      fr: Une créature tout juste arrivée peut être engagée pour un coût qui n'utilise pas son propre {T}.
      ja: 出たばかりのクリーチャーも、自身の{T}を使わないコストのためならタップできる。
  explanations:
    701.26a:
      en: The permanent goes from upright to sideways. If it is sideways already, nothing happens.
      fr: Le permanent passe de la verticale à l'horizontale. S'il y est déjà, il ne se passe rien.
      ja: パーマネントを縦から横にする。すでに横なら何も起こらない。
    701.26b:
      en: Untapping is the reverse, and does nothing to a permanent that is upright.
      fr: Dégager est l'inverse, et ne fait rien à un permanent déjà droit.
      ja: アンタップはその逆で、縦のパーマネントには何もしない。
