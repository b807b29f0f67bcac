# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
protection:
  kind: KeywordAbility
  core: true
  rules: [702.16]
  en: [{text: protection, evidence: glossary 2026-08-07}]
  fr: [{text: protection, evidence: card Master of Waves}]
  ja: [{text: プロテクション, reading: ぷろてくしょん, evidence: glossary 2026-01-16}]
  definition:
    en: Nothing with the named quality can deal damage to, be attached to, block or target what has this keyword.
    fr: Rien de ce qui a la qualité nommée ne peut infliger de blessures à ce qui a ce mot-clé, lui être attaché, le bloquer ou le cibler.
    ja: 指定の性質を持つものは、このキーワードを持つものにダメージを与えることも、つけられることも、それをブロックすることも、対象にすることもできない。
  first_set: LEA
  appears_on: [creature]
  related: [hexproof, shroud]
  abilities:
    shield:
      kind: static-ability
      zones: [battlefield]
      rules: [702.16a]
      en: Shield against a quality
      fr: Se prémunir contre une qualité
      ja: 特定の性質から守る
  notes:
    untargeted-effects:
      rules: [702.16b, 702.16e]
      en: "A spell that destroys all creatures still works: it neither targets nor deals damage."
      fr: "Un sort qui détruit toutes les créatures agit quand même : il ne cible pas et n'inflige pas de blessures."
      ja: すべてのクリーチャーを破壊する呪文は防げない。対象を取らず、ダメージも与えないからである。
    own-attachments:
      rules: [702.16c, 702.16d]
      en: Your own Auras and Equipment fall off too if they have the quality.
      fr: Vos propres auras et équipements tombent aussi s'ils ont cette qualité.
      ja: その性質を持つなら、自分のオーラや装備品もはずれる。
  explanations:
    702.16a:
      en: Protection always names a quality, most often a color, and works against what has that quality.
      fr: La protection nomme toujours une qualité, le plus souvent une couleur, et agit contre ce qui a cette qualité.
      ja: プロテクションは必ず性質（多くは色）を指定し、その性質を持つものに対して働く。
