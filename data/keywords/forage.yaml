# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
forage:
  kind: KeywordAction
  rules: [701.61]
  en: [{text: forage, evidence: glossary 2026-08-07}]
  fr: [{text: fourrager, evidence: card Corpseberry Cultivator}]
  ja: [{text: 給餌, reading: きゅうじ, evidence: glossary 2026-01-16}]
  definition:
    en: To sacrifice a Food, or else exile three cards of your graveyard.
    fr: Sacrifier une nourriture, ou bien exiler trois cartes de votre cimetière.
    ja: 食物を生け贄に捧げるか、自分の墓地のカード３枚を追放すること。
  related: [collect-evidence]
  notes:
    no-life:
      rules: [701.61a, 111.10b]
      en: The Food gives no life, as its own ability is not used.
      fr: La nourriture ne donne pas de points de vie, car sa propre capacité n'est pas utilisée.
      ja: 食物自身の能力は使わないので、ライフは得られない。
    any-food:
      rules: [701.61a]
      en: The Food need not be a token.
      fr: La nourriture n'a pas besoin d'être un jeton.
      ja: 食物はトークンでなくてもよい。
  explanations:
    701.61a:
      en: "You pick either option and complete it: fewer than three cards will not do."
      fr: "Vous choisissez une option et l'accomplissez entièrement : moins de trois cartes ne suffisent pas."
      ja: どちらかを選んで完全に行う。カードが３枚未満では足りない。
