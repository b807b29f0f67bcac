# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
exalted:
  kind: KeywordAbility
  rules: [702.83]
  en: [{text: exalted, evidence: glossary 2026-08-07}]
  fr: [{text: exaltation, evidence: card Ignoble Hierarch}]
  ja: [{text: 賛美, reading: さんび, evidence: glossary 2026-01-16}]
  definition:
    en: When you attack with a single creature, it gets +1/+1 for the turn.
    fr: Quand vous attaquez avec une seule créature, elle gagne +1/+1 pour le tour.
    ja: クリーチャー１体だけで攻撃すると、それはターンの間+1/+1の修整を受ける。
  first_set: ALA
  appears_on: [creature, enchantment, artifact, land]
  related: [battle-cry]
  abilities:
    bonus:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.83a]
      en: Give +1/+1
      fr: Donner +1/+1
      ja: "+1/+1する"
  notes:
    adds-up:
      rules: [702.83a]
      en: Each exalted ability among your permanents gives its own bonus; the creature need not have it.
      fr: Chaque capacité d'exaltation de vos permanents donne son propre bonus ; la créature n'a pas besoin de l'avoir.
      ja: 自分のパーマネントの賛美能力がそれぞれ修整を与える。そのクリーチャー自身が持つ必要はない。
    declared-alone:
      rules: [702.83b]
      en: Attacking with two creatures and then losing either does not trigger it.
      fr: Attaquer avec deux créatures puis en perdre une ne la déclenche pas.
      ja: クリーチャー２体で攻撃してから片方を失っても誘発しない。
  explanations:
    702.83a:
      en: It triggers when you declare exactly one creature in your attack. The +1/+1 goes to that creature and lasts all turn.
      fr: Elle se déclenche quand vous déclarez exactement une créature dans votre attaque. Le +1/+1 va à cette créature et dure tout le tour.
      ja: 攻撃にクリーチャーをちょうど１体指定したときに誘発する。+1/+1はそのクリーチャーに与えられ、ターン中続く。
