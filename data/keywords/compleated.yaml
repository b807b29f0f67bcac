# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
compleated:
  kind: KeywordAbility
  rules: [702.150]
  en: [{text: compleated, evidence: glossary 2026-08-07}]
  fr: [{text: parachevé, evidence: "card Vraska, Betrayal's Sting"}]
  ja: [{text: 完成化, reading: かんせいか, evidence: glossary 2026-01-16}]
  definition:
    en: The planeswalker enters with two fewer loyalty counters for each Phyrexian mana symbol that you paid with life.
    fr: Le planeswalker arrive avec deux marqueurs « loyauté » de moins par symbole de mana phyrexian payé en points de vie.
    ja: ライフで支払ったファイレクシア・マナ・シンボル１つごとに、プレインズウォーカーは忠誠カウンターが２個少ない状態で出る。
  first_set: NEO
  appears_on: [planeswalker]
  related: [loyalty]
  abilities:
    fewer-counters:
      kind: static-ability
      zones: [battlefield]
      rules: [702.150a]
      en: Enter with less loyalty
      fr: Arriver avec moins de loyauté
      ja: 少ない忠誠度で出る
  notes:
    not-cast:
      rules: [702.150a]
      en: Put onto the battlefield without being cast, it gets all its counters.
      fr: Mis sur le champ de bataille sans être lancé, il reçoit tous ses marqueurs.
      ja: 唱えずに戦場に出た場合、カウンターは減らない。
    mana-value:
      rules: [702.150a, 202.3]
      en: Paying life does not lower the mana value.
      fr: Payer des points de vie ne réduit pas la valeur de mana.
      ja: ライフで支払ってもマナ総量は減らない。
  explanations:
    702.150a:
      en: "The counters are never placed, rather than removed: each symbol paid with life makes the starting number smaller by two."
      fr: "Les marqueurs ne sont pas retirés, ils ne sont jamais placés : chaque symbole payé en points de vie réduit de deux le nombre initial."
      ja: カウンターは取り除かれるのではなく、初めから置かれない。ライフで支払ったシンボルごとに、最初の数が２減る。
