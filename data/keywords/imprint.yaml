# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
imprint:
  kind: AbilityWord
  core: true
  rules: [207.2c]
  en: [{text: imprint, evidence: glossary 2026-08-07}]
  fr: [{text: empreinte, evidence: card Isochron Scepter}]
  ja: [{text: 刻印, reading: こくいん, evidence: glossary 2026-01-16}]
  definition:
    en: Marks abilities that exile a card, which the permanent's other abilities then use.
    fr: Signale des capacités qui exilent une carte, dont se servent ensuite les autres capacités du permanent.
    ja: カードを追放する能力を示す。そのパーマネントの他の能力が、後でそれを利用する。
  first_set: MRD
  related: [exile-action]
