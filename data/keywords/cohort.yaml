# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
cohort:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: cohort, evidence: rule 207.2c}]
  fr: [{text: cohorte, evidence: card Ondu War Cleric}]
  ja: [{text: 盟友, reading: めいゆう, evidence: card Ondu War Cleric}]
  definition:
    en: Marks abilities paid for by tapping their creature together with another Ally of yours.
    fr: Signale des capacités qui se paient en engageant leur créature avec un autre de vos alliés.
    ja: そのクリーチャーと自分の別の同盟者をタップして支払う能力を示す。
  related: [rally]
