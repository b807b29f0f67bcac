# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
threshold:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: threshold, evidence: glossary 2026-08-07}]
  fr: [{text: seuil, evidence: card Grizzly Fate}]
  ja: [{text: スレッショルド, reading: すれっしょるど, evidence: glossary 2026-01-16}]
  definition:
    en: Marks a bonus that applies when your graveyard holds at least seven cards.
    fr: Signale un bonus qui s'applique quand votre cimetière contient au moins sept cartes.
    ja: 自分の墓地にカードが７枚以上ある場合のボーナスを示す。
  related: [delirium]
