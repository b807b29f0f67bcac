# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
surge:
  kind: KeywordAbility
  rules: [702.117]
  en: [{text: surge, evidence: glossary 2026-08-07}]
  fr: [{text: déferlement, evidence: card Chaos Channeler}]
  ja: [{text: 怒濤, reading: どとう, evidence: glossary 2026-01-16}]
  definition:
    en: An alternative cost, available if you or a teammate already cast another spell this turn.
    fr: Un coût alternatif, disponible si vous ou un équipier avez déjà lancé un autre sort ce tour-ci.
    ja: このターンにすでに自分かチームメイトが別の呪文を唱えていれば使える代替コスト。
  first_set: OGW
  appears_on: [instant, sorcery, creature, enchantment]
  related: [spectacle]
  abilities:
    alternative-cost:
      kind: static-ability
      zones: [stack]
      rules: [702.117a]
      en: Pay the surge cost
      fr: Payer le coût de déferlement
      ja: 怒濤コストを支払う
  notes:
    need-not-resolve:
      rules: [702.117a]
      en: The earlier spell counts even if it was countered or is still on the stack.
      fr: Le sort précédent compte même s'il a été contrecarré ou est encore sur la pile.
      ja: 先の呪文は、打ち消されていても、まだスタックにあってもよい。
    mana-value:
      rules: [118.9c]
      en: Paying less does not lower the mana value.
      fr: Payer moins ne baisse pas la valeur de mana.
      ja: 安く支払っても、マナ総量は下がらない。
  explanations:
    702.117a:
      en: The surge cost can stand in for the mana cost, provided that your side cast some other spell earlier in the turn.
      fr: Le coût de déferlement peut se substituer au coût de mana, pourvu que votre camp ait lancé un autre sort plus tôt dans le tour.
      ja: そのターンに自分の側が先に別の呪文を唱えていれば、マナ・コストの代わりに怒濤コストを使える。
