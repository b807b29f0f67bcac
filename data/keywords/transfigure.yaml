# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
transfigure:
  kind: KeywordAbility
  rules: [702.71]
  en: [{text: transfigure, evidence: glossary 2026-08-07}]
  fr: [{text: transfiguration, evidence: card Fleshwrither}]
  ja: [{text: 変形, reading: へんけい, evidence: glossary 2026-01-16}]
  definition:
    en: With sorcery timing, pay and sacrifice this creature to bring a creature of equal mana value from your library onto the battlefield.
    fr: Au moment permis pour un rituel, payez et sacrifiez cette créature pour amener de votre bibliothèque sur le champ de bataille une créature de même valeur de mana.
    ja: ソーサリーのタイミングで支払い、このクリーチャーを生け贄に捧げると、マナ総量の等しいクリーチャーをライブラリーから戦場に出す。
  first_set: FUT
  appears_on: [creature]
  related: [transmute]
  abilities:
    search:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.71a]
      en: Trade it for another creature
      fr: La troquer contre une autre créature
      ja: 別のクリーチャーに替える
  notes:
    not-cast:
      rules: [702.71a]
      en: The card that you find is not cast, and its mana cost is not paid.
      fr: La carte que vous trouvez n'est pas lancée, et son coût de mana n'est pas payé.
      ja: 見つけたカードは唱えるのではなく、マナ・コストも支払わない。
    no-rescue:
      rules: [702.71a]
      en: You cannot use it in response to a spell that would destroy the creature.
      fr: Vous ne pouvez pas l'utiliser en réponse à un sort qui détruirait la créature.
      ja: そのクリーチャーを破壊する呪文に対応して使うことはできない。
  explanations:
    702.71a:
      en: Sacrificing the permanent is part of the cost. You search for a creature of exactly its mana value, put it onto the battlefield and shuffle. It has sorcery timing.
      fr: Sacrifier le permanent fait partie du coût. Vous cherchez une créature ayant exactement sa valeur de mana, la mettez sur le champ de bataille et mélangez. Cela s'utilise comme un rituel.
      ja: パーマネントを生け贄に捧げることはコストの一部である。マナ総量がちょうど同じクリーチャーを探して戦場に出し、切り直す。ソーサリーのタイミングで使う。
