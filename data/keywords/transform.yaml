# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
transform:
  kind: KeywordAction
  rules: [701.27]
  en: [{text: transform, evidence: glossary 2026-08-07}]
  fr: [{text: transformer, evidence: card Furnace Gremlin}]
  ja: [{text: 変身, reading: へんしん, evidence: glossary 2026-01-16}]
  definition:
    en: To switch a double-faced permanent to its other side.
    fr: Faire passer un permanent recto-verso sur son autre côté.
    ja: 両面パーマネントを反対の面にすること。
  related: [convert, meld]
  notes:
    single-faced-copy:
      rules: [701.27c]
      en: An ordinary card that copies such a permanent cannot transform.
      fr: Une carte ordinaire qui copie un tel permanent ne peut pas se transformer.
      ja: そのようなパーマネントをコピーした普通のカードは、変身できない。
    only-once:
      rules: [701.27f]
      en: Activating its ability again in response does not switch it back.
      fr: Activer de nouveau sa capacité en réponse ne le ramène pas au côté initial.
      ja: 対応して自身の能力を再び起動しても、元の面には戻らない。
  explanations:
    701.27a:
      en: The card or token must really have another side. The permanent changes without leaving the battlefield.
      fr: La carte ou le jeton doit réellement avoir un autre côté. Le permanent change sans quitter le champ de bataille.
      ja: カードやトークンに、実際にもう片方の面がなければならない。パーマネントは戦場を離れずに変わる。
