# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
hideaway:
  kind: KeywordAbility
  rules: [702.75]
  en: [{text: hideaway, evidence: glossary 2026-08-07}]
  fr: [{text: cachette, evidence: card Mosswort Bridge}]
  ja: [{text: 秘匿, reading: ひとく, evidence: glossary 2026-01-16}]
  definition:
    en: When the permanent enters, exile face down a card chosen among the top N of your library. The others go to the bottom in a random order.
    fr: Quand le permanent arrive, exilez face cachée une carte choisie parmi les N du dessus de votre bibliothèque. Les autres vont au-dessous dans un ordre aléatoire.
    ja: パーマネントが戦場に出たとき、ライブラリーの上からN枚のうち選んだカードを裏向きで追放する。残りは無作為の順で一番下へ置く。
  first_set: LRW
  appears_on: [land, enchantment, artifact]
  related: [foretell]
  abilities:
    hide-card:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.75a]
      en: Exile a card face down
      fr: Exiler une carte face cachée
      ja: カードを裏向きで追放する
  notes:
    no-permission:
      rules: [702.75a]
      en: "Hideaway itself does not let you play the card: another ability says when you may."
      fr: "La cachette ne permet pas en soi de jouer la carte : une autre capacité dit quand vous le pouvez."
      ja: 秘匿自体ではカードをプレイできない。その条件は別の能力が定める。
    old-cards:
      rules: [702.75b]
      en: On older cards printed without a number, read hideaway 4. They also enter tapped, which the keyword no longer causes.
      fr: Sur les anciennes cartes imprimées sans nombre, lisez cachette 4. Elles arrivent aussi engagées, ce que le mot-clé n'impose plus.
      ja: 数が印刷されていない古いカードは、秘匿4と読む。それらはタップ状態で戦場に出るが、現在ではこのキーワードの働きではない。
  explanations:
    702.75a:
      en: Exiling a card from among the N seen is compulsory. Whoever controls the permanent may look at it afterwards.
      fr: Exiler une carte parmi les N vues est obligatoire. Quiconque contrôle le permanent peut ensuite la regarder.
      ja: 見たN枚からカードを追放するのは強制である。パーマネントをコントロールする者は、後からそれを見てよい。
