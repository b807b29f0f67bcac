# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
triple:
  kind: KeywordAction
  rules: [701.11]
  en: [{text: triple, evidence: glossary 2026-08-07}]
  fr: [{text: tripler, evidence: card City on Fire}]
  ja: [{text: 3倍にする, reading: さんばいにする, evidence: glossary 2026-01-16}]
  definition:
    en: To add to a value, such as power, twice what it already has.
    fr: Ajouter à une valeur, comme la force, deux fois ce qu'elle a déjà.
    ja: パワーなどの値に、今の値を２回分加えること。
  related: [double]
  notes:
    fixed-bonus:
      rules: [701.11b]
      en: The amount is worked out once; a later bonus is simply added.
      fr: Le montant est calculé une fois pour toutes ; un bonus ultérieur s'ajoute simplement.
      ja: 量は最初に確定し、後の修整は単に加えられる。
    negative:
      rules: [701.11c]
      en: A power of -1 drops to -3.
      fr: Une force de -1 tombe à -3.
      ja: パワーが-1なら-3に下がる。
  explanations:
    701.11a:
      en: This continuous effect adjusts power or toughness, leaving the base value alone.
      fr: Cet effet continu ajuste la force ou l'endurance, sans toucher à la valeur de base.
      ja: この継続的効果はパワーやタフネスを修整し、基本の値は変えない。
