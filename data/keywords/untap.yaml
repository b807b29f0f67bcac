# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
untap:
  kind: KeywordAction
  core: true
  rules: [701.26]
  en: [{text: untap, evidence: glossary 2026-08-07}]
  fr: [{text: dégager, evidence: card Magus of the Candelabra}]
  ja: [{text: アンタップ, reading: あんたっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: To set a tapped permanent upright, ready for use again.
    fr: Redresser un permanent engagé, de nouveau prêt à servir.
    ja: タップ状態のパーマネントを縦に戻し、再び使えるようにすること。
  related: [tap]
  notes:
    already-untapped:
      rules: [701.26b]
      en: A permanent that is already upright cannot be untapped, so nothing triggers.
      fr: "Un permanent déjà droit ne peut pas être dégagé : rien ne se déclenche."
      ja: すでに縦のパーマネントはアンタップできないので、何も誘発しない。
    new-creature:
      rules: [302.6]
      en: Untapping a creature that just entered does not let it attack.
      fr: Dégager une créature tout juste arrivée ne lui permet pas d'attaquer.
      ja: 出たばかりのクリーチャーをアンタップしても、攻撃できるようにはならない。
