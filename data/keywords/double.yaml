# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
double:
  kind: KeywordAction
  rules: [701.10]
  en: [{text: double, evidence: glossary 2026-08-07}]
  fr: [{text: doubler, evidence: card Dual-Sun Adepts}]
  ja: [{text: 2倍にする, reading: にばいにする, evidence: glossary 2026-01-16}]
  definition:
    en: To add to a value, such as power or a life total, as much as it already has.
    fr: Ajouter à une valeur, comme la force ou un total de points de vie, autant qu'elle a déjà.
    ja: パワーやライフ総量などの値に、今と同じだけを加えること。
  related: [triple]
  notes:
    fixed-bonus:
      rules: [701.10b]
      en: The bonus to power is fixed; later increases are not multiplied.
      fr: Le bonus de force est fixé ; les hausses ultérieures ne sont pas multipliées.
      ja: パワーへの修整は固定され、後の増加には掛からない。
    negative:
      rules: [701.10c]
      en: "Negative power gets worse: -2 becomes -4."
      fr: "Une force négative empire : -2 devient -4."
      ja: 負のパワーはさらに下がり、-2は-4になる。
  explanations:
    701.10a:
      en: The new power or toughness comes from a bonus, not from a new base value.
      fr: La nouvelle force ou endurance vient d'un bonus, pas d'une nouvelle valeur de base.
      ja: 新しいパワーやタフネスは修整によるもので、基本の値は変わらない。
