# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
eminence:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: eminence, evidence: rule 207.2c}]
  fr: [{text: éminence, evidence: card Sidar Jabari of Zhalfir}]
  ja: [{text: 威光, reading: いこう, evidence: card Sidar Jabari of Zhalfir}]
  definition:
    en: Marks abilities that work from the command zone as well as on the battlefield.
    fr: Signale des capacités qui fonctionnent depuis la zone de commandement comme sur le champ de bataille.
    ja: 戦場だけでなく統率領域でも働く能力を示す。
  related: [lieutenant]
