# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
replicate:
  kind: KeywordAbility
  rules: [702.56]
  en: [{text: replicate, evidence: glossary 2026-08-07}]
  fr: [{text: duplication, evidence: card Hatchery Sliver}]
  ja: [{text: 複製, reading: ふくせい, evidence: glossary 2026-01-16}]
  definition:
    en: Pay this additional cost as often as you like when casting the spell. Each payment makes a copy, which can have other targets.
    fr: Payez ce coût supplémentaire autant de fois que vous voulez en lançant le sort. Chaque paiement fait une copie, qui peut avoir d'autres cibles.
    ja: 呪文を唱える際、この追加コストを好きな回数支払う。支払いごとにコピーができ、対象は変えてもよい。
  first_set: GPT
  appears_on: [instant, sorcery, creature]
  related: [storm, multikicker]
  abilities:
    payment:
      kind: static-ability
      zones: [stack]
      rules: [702.56a]
      en: Pay repeatedly
      fr: Payer plusieurs fois
      ja: 繰り返し支払う
    copies:
      kind: triggered-ability
      zones: [stack]
      rules: [702.56a]
      en: A copy per payment
      fr: Une copie par paiement
      ja: 支払いごとにコピーする
  notes:
    copies-not-cast:
      rules: [707.10]
      en: The copies are not cast, so prowess ignores them.
      fr: "Les copies ne sont pas lancées : la prouesse les ignore."
      ja: コピーは唱えられていないので、果敢は反応しない。
    original-countered:
      rules: [702.56a, 113.7a]
      en: Countering the original spell does not stop the copies.
      fr: Contrecarrer le sort d'origine n'arrête pas les copies.
      ja: 元の呪文を打ち消しても、コピーは止まらない。
  explanations:
    702.56a:
      en: A static ability offers a repeatable additional cost. A triggered ability then makes a copy per payment, and you may change the targets.
      fr: Une capacité statique offre un coût supplémentaire répétable. Une capacité déclenchée fait ensuite une copie par paiement, et vous pouvez changer les cibles.
      ja: 常在型能力により、追加コストを繰り返し支払える。続いて誘発型能力が支払いごとにコピーを作り、対象は変更できる。
