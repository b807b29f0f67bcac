# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
training:
  kind: KeywordAbility
  rules: [702.149]
  en: [{text: training, evidence: glossary 2026-08-07}]
  fr: [{text: entraînement, evidence: card Jenny Flint}]
  ja: [{text: 訓練, reading: くんれん, evidence: glossary 2026-01-16}]
  definition:
    en: Each time it attacks beside a creature of higher power, this creature gets a +1/+1 counter.
    fr: Cette créature gagne un marqueur +1/+1 chaque fois qu'elle attaque aux côtés d'une créature de force supérieure.
    ja: このクリーチャーは、よりパワーの高いクリーチャーとともに攻撃するたび、＋１/＋１カウンターを得る。
  first_set: VOW
  appears_on: [creature]
  related: [mentor]
  abilities:
    counter:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.149a]
      en: Grow beside a stronger attacker
      fr: Grandir auprès d'un attaquant plus puissant
      ja: より強い攻撃クリーチャーのそばで育つ
  notes:
    checked-once:
      rules: [702.149a]
      en: Power is compared only as the attack is declared. Removing the stronger creature afterwards changes nothing.
      fr: La force n'est comparée qu'à la déclaration de l'attaque. Éliminer ensuite la créature plus puissante ne change rien.
      ja: パワーを比べるのは攻撃の指定時だけである。後で強いほうのクリーチャーを除去しても変わらない。
    single-counter:
      rules: [702.149a]
      en: Several stronger attackers still give a single counter.
      fr: Plusieurs attaquants plus puissants ne donnent toujours qu'un seul marqueur.
      ja: より強い攻撃クリーチャーが複数いても、カウンターは１個だけである。
  explanations:
    702.149a:
      en: Training triggers when its creature attacks together with any other of strictly higher power. The +1/+1 counter goes on the weaker creature.
      fr: L'entraînement se déclenche quand sa créature attaque avec une autre de force strictement supérieure. Le marqueur +1/+1 va sur la créature la plus faible.
      ja: 訓練は、そのクリーチャーがよりパワーの高い味方とともに攻撃したときに誘発する。＋１/＋１カウンターは弱いほうのクリーチャーに置く。
