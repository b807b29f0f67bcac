# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
first-strike:
  kind: KeywordAbility
  core: true
  rules: [702.7]
  en: [{text: first strike, evidence: glossary 2026-08-07}]
  fr: [{text: initiative, evidence: card Combustible Gearhulk}]
  ja: [{text: 先制攻撃, reading: せんせいこうげき, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that has a creature deal its combat damage ahead of the others.
    fr: Un mot-clé qui fait infliger à une créature ses blessures de combat avant les autres.
    ja: 他のクリーチャーより先に戦闘ダメージを与えさせるキーワード。
  first_set: LEA
  appears_on: [creature]
  related: [double-strike]
  abilities:
    early:
      kind: static-ability
      zones: [battlefield]
      rules: [702.7a]
      en: Deal combat damage first
      fr: Infliger ses blessures de combat en premier
      ja: 先に戦闘ダメージを与える
  notes:
    both-have-it:
      rules: [702.7b]
      en: Creatures with first strike deal damage to each other at the same time.
      fr: Des créatures avec l'initiative s'infligent des blessures en même temps.
      ja: 先制攻撃を持つクリーチャー同士は、互いに同時にダメージを与える。
    no-second-hit:
      rules: [702.7c]
      en: Losing first strike after dealing damage does not give a second hit.
      fr: Perdre l'initiative après avoir infligé des blessures ne donne pas de second coup.
      ja: ダメージを与えた後に先制攻撃を失っても、再び与えることはない。
  explanations:
    702.7b:
      en: Creatures with first strike or double strike get an earlier combat damage step. The other survivors, and those with double strike, deal damage afterwards.
      fr: Les créatures avec l'initiative ou la double initiative ont une étape des blessures de combat anticipée. Les autres survivantes, et celles avec la double initiative, infligent des blessures ensuite.
      ja: 先制攻撃か二段攻撃を持つクリーチャーには、先行する戦闘ダメージ・ステップがある。生き残った他のものと、二段攻撃を持つものは、その後でダメージを与える。
