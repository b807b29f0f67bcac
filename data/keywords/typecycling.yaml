# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
typecycling:
  kind: KeywordAbility
  rules: [702.29e]
  en: [{text: typecycling, evidence: glossary 2026-08-07}]
  fr: [{text: recyclage de type, evidence: model}]
  ja: [{text: タイプサイクリング, reading: たいぷさいくりんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: A form of cycling in which, instead of drawing, you search your library for a card of the named type and put it, revealed, in your hand.
    fr: Une forme de recyclage où, au lieu de piocher, vous cherchez dans votre bibliothèque une carte du type nommé et la mettez, révélée, dans votre main.
    ja: サイクリングの一種で、引く代わりに、指定のタイプのカードをライブラリーから探し、公開して手札に加える。
  first_set: SCG
  appears_on: [creature]
  related: [cycling, basic-landcycling]
  abilities:
    search:
      kind: activated-ability
      zones: [hand]
      rules: [702.29e]
      en: Trade it for a card of a type
      fr: La troquer contre une carte d'un type
      ja: 特定のタイプのカードに替える
  notes:
    is-cycling:
      rules: [702.29f]
      en: Anything that watches for cycling, or forbids it, applies to this too.
      fr: Tout ce qui guette le recyclage, ou l'interdit, s'y applique aussi.
      ja: サイクリングを参照したり禁じたりするものは、これにも適用される。
    may-find-nothing:
      rules: [701.23b]
      en: You may find nothing, even if your library holds such a card.
      fr: Vous pouvez ne rien trouver, même si votre bibliothèque contient une telle carte.
      ja: ライブラリーに該当するカードがあっても、見つけなくてよい。
