# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
backup:
  kind: KeywordAbility
  rules: [702.165]
  en: [{text: backup, evidence: glossary 2026-08-07}]
  fr:
    - {text: main-forte, evidence: card Doomskar Warrior}
    - {text: main forte, evidence: card Emergent Woodwurm}
  ja: [{text: 賛助, reading: さんじょ, evidence: glossary 2026-01-16}]
  definition:
    en: On entering, the creature gives N +1/+1 counters to a target creature. If it picks another, it also lends the abilities printed below backup for the turn.
    fr: En arrivant, la créature donne N marqueurs +1/+1 à une créature ciblée. Si elle en choisit une autre, elle lui prête aussi pour le tour les capacités imprimées sous la main-forte.
    ja: 戦場に出たクリーチャーが、対象のクリーチャーに+1/+1カウンターをN個置く。他のものを選んだなら、賛助の下に書かれた能力もそのターンの間貸す。
  first_set: MOM
  appears_on: [creature]
  related: [mentor, support]
  abilities:
    enters:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.165a]
      en: Give counters and lend abilities
      fr: Donner des marqueurs et prêter des capacités
      ja: カウンターを置き、能力を貸す
  notes:
    self:
      rules: [702.165a]
      en: The creature can target itself, and then gets only the counters.
      fr: La créature peut se cibler elle-même, et ne reçoit alors que les marqueurs.
      ja: クリーチャーは自身を対象にでき、その場合はカウンターだけを得る。
    printed-only:
      rules: [702.165c]
      en: Abilities that it gained from an Aura are not lent.
      fr: Les capacités qu'elle tient d'une aura ne sont pas prêtées.
      ja: オーラから得た能力は貸せない。
  explanations:
    702.165a:
      en: The N +1/+1 counters stay on the target. The abilities printed lower down, other than backup, go only to a different creature and only for this turn.
      fr: Les N marqueurs +1/+1 restent sur la cible. Les capacités imprimées plus bas, hors main-forte, ne vont qu'à une autre créature et pour ce tour seulement.
      ja: N個の+1/+1カウンターは対象に残る。下に書かれた賛助以外の能力は、別のクリーチャーにだけ、このターンに限り与えられる。
