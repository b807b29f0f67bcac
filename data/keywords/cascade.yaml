# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
cascade:
  kind: KeywordAbility
  rules: [702.85]
  en: [{text: cascade, evidence: glossary 2026-08-07}]
  fr: [{text: cascade, evidence: card Bloodbraid Challenger}]
  ja: [{text: 続唱, reading: ぞくしょう, evidence: glossary 2026-01-16}]
  definition:
    en: On casting the spell, exile your library's top cards until a nonland card of lower mana value appears. You may cast it for free; whatever remains goes to the bottom in random order.
    fr: Quand vous lancez le sort, exilez les cartes du dessus de votre bibliothèque jusqu'à une carte non-terrain de valeur de mana inférieure. Vous pouvez la lancer gratuitement ; tout ce qui reste va au-dessous dans un ordre aléatoire.
    ja: 呪文を唱えたら、マナ総量がより小さい土地でないカードが出るまでライブラリーの上からカードを追放する。それをただで唱えてよく、残ったものはすべて無作為の順で一番下へ置く。
  first_set: ARB
  appears_on: [creature, sorcery, instant, enchantment, artifact]
  related: [discover, ripple]
  abilities:
    cast:
      kind: triggered-ability
      zones: [stack]
      rules: [702.85a]
      en: Find and cast a cheaper spell
      fr: Trouver et lancer un sort moins cher
      ja: より軽い呪文を見つけて唱える
  notes:
    resolves-first:
      rules: [702.85a, 113.7a]
      en: The new spell resolves first. Countering the original does not stop cascade.
      fr: Le nouveau sort se résout en premier. Contrecarrer l'original n'arrête pas la cascade.
      ja: 新しい呪文が先に解決される。元のものを打ち消しても続唱は止まらない。
    checked-twice:
      rules: [702.85a]
      en: The face or half that you cast must itself have a lower mana value.
      fr: La face ou la moitié que vous lancez doit elle-même avoir une valeur de mana inférieure.
      ja: 実際に唱える面や半分も、マナ総量がより小さくなければならない。
  explanations:
    702.85a:
      en: You stop at the first nonland card of strictly lower mana value, and may cast it at once with its mana cost waived. Whatever is not cast goes under the library in random order.
      fr: Vous vous arrêtez à la première carte non-terrain de valeur de mana strictement inférieure, et pouvez la lancer aussitôt sans son coût de mana. Ce qui n'est pas lancé va sous la bibliothèque dans un ordre aléatoire.
      ja: マナ総量がより小さい最初の土地でないカードで止め、直ちにマナ・コストなしで唱えてよい。唱えなかったものは無作為の順でライブラリーの下に置く。
