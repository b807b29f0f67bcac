# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
firebending:
  kind: KeywordAbility
  rules: [702.189]
  en: [{text: firebending, evidence: glossary 2026-08-07}]
  fr: [{text: maîtrise du feu, evidence: card Rough Rhino Cavalry}]
  ja: [{text: 火の技, reading: ひのわざ, evidence: glossary 2026-01-16}]
  definition:
    en: When the creature attacks, you get N red mana that lasts until combat is over.
    fr: Quand la créature attaque, vous obtenez N manas rouges qui durent jusqu'à ce que le combat soit fini.
    ja: そのクリーチャーが攻撃すると、戦闘が終わるまで残る赤マナをN点得る。
  first_set: TLA
  appears_on: [creature]
  related: [waterbend, earthbend, airbend]
  abilities:
    mana:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.189a]
      en: Add red mana
      fr: Ajouter du mana rouge
      ja: 赤マナを加える
  notes:
    uses-the-stack:
      rules: [702.189a, 605.1b]
      en: "It is not a mana ability: it uses the stack, and players can respond."
      fr: "Ce n'est pas une capacité de mana : elle utilise la pile, et les joueurs peuvent y répondre."
      ja: マナ能力ではないのでスタックを使い、プレイヤーは対応できる。
    gone-after-combat:
      rules: [702.189a]
      en: The mana is gone before your next main phase.
      fr: Le mana disparaît avant votre prochaine phase principale.
      ja: このマナは次のメイン・フェイズの前になくなる。
  explanations:
    702.189a:
      en: The attack triggers it. The N red mana is kept from step to step, and lost when combat ends.
      fr: L'attaque la déclenche. Les N manas rouges sont conservés d'étape en étape, et perdus quand le combat se termine.
      ja: 攻撃で誘発する。N点の赤マナはステップからステップへ持ち越され、戦闘が終わると失われる。
