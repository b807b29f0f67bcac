# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
landfall:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: landfall, evidence: rule 207.2c}]
  fr: [{text: toucheterre, evidence: card Felidar Retreat}]
  ja: [{text: 上陸, reading: じょうりく, evidence: card Felidar Retreat}]
  definition:
    en: Marks abilities that reward a land entering on your side, however it got there.
    fr: Signale des capacités qui récompensent l'arrivée d'un terrain de votre côté, quelle qu'en soit la manière.
    ja: 方法を問わず、自分の側に土地が出ることで利益を得る能力を示す。
  related: [constellation]
