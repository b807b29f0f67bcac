# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
mutate:
  kind: KeywordAbility
  rules: [702.140]
  en: [{text: mutate, evidence: glossary 2026-08-07}]
  fr: [{text: mutation, evidence: card Majestic Auricorn}]
  ja: [{text: 変容, reading: へんよう, evidence: glossary 2026-01-16}]
  definition:
    en: Cast for this cost, it goes over or under a non-Human creature you own. The result is the top creature with the abilities of the whole pile.
    fr: Lancée pour ce coût, elle va sur ou sous une créature non-Humain que vous possédez. Le résultat est la créature du dessus avec les capacités de l'ensemble.
    ja: このコストで唱えると、自分がオーナーである人間でないクリーチャーの上か下に重なる。一番上のクリーチャーが全体の能力を持つ。
  first_set: IKO
  appears_on: [creature]
  related: [bestow]
  abilities:
    alternative-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.140a]
      en: Pay an alternative cost
      fr: Payer un coût alternatif
      ja: 代替コストを支払う
  notes:
    target-gone:
      rules: [702.140b]
      en: If the target becomes illegal, the spell still resolves, as an ordinary creature.
      fr: Si la cible devient illégale, le sort se résout quand même, comme une créature ordinaire.
      ja: 対象が不適正になっても、呪文は通常のクリーチャーとして解決される。
    same-creature:
      rules: [702.140c, 730.2c]
      en: "No new creature enters: if it could attack before, it need not wait again."
      fr: "Aucune nouvelle créature n'arrive : si elle pouvait attaquer avant, elle n'a pas à attendre de nouveau."
      ja: 新しいクリーチャーが戦場に出るわけではない。攻撃できていたなら、待ち直す必要はない。
  explanations:
    702.140a:
      en: "Paying this alternative cost gives the spell a target: a non-Human creature. Both must have the same owner."
      fr: "Payer ce coût alternatif donne au sort une cible : une créature non-Humain. Tous deux doivent avoir le même propriétaire."
      ja: この代替コストを支払うと、呪文は人間でないクリーチャーを対象とする。両者のオーナーは同じでなければならない。
