# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
rally:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: rally, evidence: rule 207.2c}]
  fr: [{text: ralliement, evidence: card Kor Entanglers}]
  ja: [{text: 結集, reading: けっしゅう, evidence: card Kor Entanglers}]
  definition:
    en: Marks abilities that trigger when their creature or another Ally enters on your side.
    fr: Signale des capacités qui se déclenchent quand leur créature ou un autre allié arrive de votre côté.
    ja: そのクリーチャーか他の同盟者が自分の側に出たときに誘発する能力を示す。
  related: [alliance, cohort]
