# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
discover:
  kind: KeywordAction
  rules: [701.57]
  en: [{text: discover, evidence: glossary 2026-08-07}]
  fr: [{text: découvrir, evidence: card Quintorius Kand}]
  ja: [{text: 発見, reading: はっけん, evidence: glossary 2026-01-16}]
  definition:
    en: To go down your library to the first nonland card whose mana value is at most N, then cast it for free or put it in your hand.
    fr: Parcourir votre bibliothèque jusqu'à la première carte non-terrain de valeur de mana au plus N, puis la lancer gratuitement ou la mettre dans votre main.
    ja: ライブラリーをめくり、マナ総量がN以下で土地でない最初のカードを、支払いなしで唱えるか手札に加えること。
  related: [cascade]
  notes:
    hand-option:
      rules: [701.57a]
      en: Unlike with cascade, a card that you do not cast goes to your hand.
      fr: Contrairement à la cascade, une carte que vous ne lancez pas va dans votre main.
      ja: 続唱と違い、唱えなかったカードは手札に入る。
    spell-value:
      rules: [701.57a]
      en: The limit also applies to the spell, which rules out a costlier side of the card.
      fr: La limite vaut aussi pour le sort, ce qui exclut un côté plus cher de la carte.
      ja: 上限は呪文にも適用されるので、カードのそれを超える面は使えない。
  explanations:
    701.57a:
      en: The cards are exiled along the way, and you must decide at once. Those passed over go back under the library, randomly ordered.
      fr: Les cartes sont exilées au fur et à mesure, et vous devez décider aussitôt. Celles qui sont écartées retournent sous la bibliothèque, dans un ordre aléatoire.
      ja: カードは順に追放され、どうするかはその場で決める。外れたものは無作為の順でライブラリーの下に戻る。
