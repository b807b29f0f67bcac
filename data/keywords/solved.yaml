# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
solved:
  kind: KeywordAbility
  rules: [702.169]
  en: [{text: solved, evidence: glossary 2026-08-07}]
  fr: [{text: résolue, evidence: card Case of the Gateway Express}]
  ja: [{text: 解明完了, reading: かいめいかんりょう, evidence: glossary 2026-01-16}]
  definition:
    en: Marks the ability that a Case can use only once it is solved.
    fr: Signale la capacité qu'une affaire ne peut utiliser qu'une fois résolue.
    ja: 事件が解明完了になって初めて使える能力を示す。
  first_set: MKM
  appears_on: [enchantment]
  related: [max-speed]
  abilities:
    static:
      kind: static-ability
      zones: [battlefield]
      rules: [702.169b]
      en: Applies once solved
      fr: S'applique une fois résolue
      ja: 解明完了なら適用される
    triggered:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.169c]
      en: Triggers once solved
      fr: Se déclenche une fois résolue
      ja: 解明完了なら誘発する
    activated:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.169d]
      en: Can be activated once solved
      fr: Peut être activée une fois résolue
      ja: 解明完了なら起動できる
  notes:
    end-step:
      rules: [719.3a]
      en: "Meeting the condition is not enough: it is checked at your end step."
      fr: "Remplir la condition ne suffit pas : elle est vérifiée à votre étape de fin."
      ja: 条件を満たすだけでは足りず、自分の終了ステップに判定される。
    stays-solved:
      rules: [719.3b]
      en: The Case stays solved even if the condition stops being true.
      fr: L'affaire reste résolue même si la condition cesse d'être vraie.
      ja: 条件を満たさなくなっても、事件は解明完了のままである。
  explanations:
    702.169a:
      en: On a Case, this keyword and the text after it form a single ability, which may be static, triggered or activated.
      fr: Sur une affaire, ce mot-clé et le texte qui le suit forment une seule capacité, qui peut être statique, déclenchée ou activée.
      ja: 事件では、このキーワードと後に続く文章が合わせて能力となる。常在型、誘発型、起動型のいずれの場合もある。
