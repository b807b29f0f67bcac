# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
ward:
  kind: KeywordAbility
  core: true
  rules: [702.21]
  en: [{text: ward, evidence: glossary 2026-08-07}]
  fr: [{text: parade, evidence: card Ambling Stormshell}]
  ja: [{text: 護法, reading: ごほう, evidence: glossary 2026-01-16}]
  definition:
    en: When an opponent's spell or ability targets this permanent, it is countered if that player does not pay the stated cost.
    fr: Quand un sort ou une capacité d'un adversaire cible ce permanent, il est contrecarré si ce joueur ne paie pas le coût indiqué.
    ja: 対戦相手の呪文や能力がこのパーマネントを対象としたとき、そのプレイヤーが指定のコストを支払わなければ打ち消される。
  first_set: STX
  appears_on: [creature, artifact, enchantment]
  related: [hexproof, shroud]
  abilities:
    counter:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.21a]
      en: Make an opponent pay to target it
      fr: Faire payer l'adversaire qui le cible
      ja: 対象とした対戦相手に支払わせる
  notes:
    uncounterable:
      rules: [702.21a, 101.2]
      en: The permanent is still a legal target, so a spell that cannot be countered need not pay.
      fr: "Le permanent reste une cible légale : un sort qui ne peut pas être contrecarré n'a pas à payer."
      ja: パーマネントは適正な対象のままなので、打ち消されない呪文なら支払わなくてよい。
    too-late:
      rules: [702.21a, 603.2]
      en: "Granting ward in response does not help: the permanent is already a target."
      fr: "Donner la parade en réponse ne sert à rien : le permanent est déjà une cible."
      ja: 対応して護法を与えても無駄である。パーマネントはすでに対象になっている。
  explanations:
    702.21a:
      en: Ward triggers when an opponent's spell or ability targets the permanent. When it resolves, that player pays, or the whole spell or ability is countered.
      fr: La parade se déclenche quand un sort ou une capacité d'un adversaire cible le permanent. Quand elle se résout, ce joueur paie, ou tout le sort ou la capacité est contrecarré.
      ja: 護法は、対戦相手の呪文や能力がパーマネントを対象としたときに誘発する。解決時にそのプレイヤーが支払わなければ、その呪文や能力の全体が打ち消される。
