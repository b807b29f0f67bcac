# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
entwine:
  kind: KeywordAbility
  rules: [702.42]
  en: [{text: entwine, evidence: glossary 2026-08-07}]
  fr: [{text: union, evidence: card Spectral Shift}]
  ja: [{text: 双呪, reading: そうじゅ, evidence: glossary 2026-01-16}]
  definition:
    en: Pay an additional cost to get every mode of the spell.
    fr: Payez un coût supplémentaire pour obtenir tous les modes du sort.
    ja: 追加コストを支払うと、呪文のすべてのモードを得る。
  first_set: MRD
  appears_on: [instant, sorcery]
  related: [escalate, spree]
  abilities:
    all-modes:
      kind: static-ability
      zones: [stack]
      rules: [702.42a]
      en: Choose every mode
      fr: Choisir tous les modes
      ja: すべてのモードを選ぶ
  notes:
    order:
      rules: [702.42b]
      en: The modes happen in printed order, not in the order you like.
      fr: Les modes s'appliquent dans l'ordre imprimé, pas dans celui que vous voulez.
      ja: モードは好きな順ではなく、書かれた順に実行する。
    targets:
      rules: [702.42a, 700.2a]
      en: You cannot use it if any mode lacks a legal target.
      fr: Vous ne pouvez pas l'utiliser si un mode n'a pas de cible légale.
      ja: 適正な対象のないモードがあれば使えない。
  explanations:
    702.42a:
      en: When choosing modes, you may take them all, and the entwine cost is then added to what you pay.
      fr: Au choix des modes, vous pouvez les prendre tous, et le coût d'union s'ajoute alors à ce que vous payez.
      ja: モードを選ぶ際にすべてを選んでよく、その場合は支払いに双呪コストを加える。
