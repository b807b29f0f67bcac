# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
devour:
  kind: KeywordAbility
  rules: [702.82]
  en: [{text: devour, evidence: glossary 2026-08-07}]
  fr:
    - {text: dévorement, evidence: card Gorger Wurm}
    - {text: dévorer, evidence: card Hellkite Hatchling}
  ja: [{text: 貪食, reading: どんしょく, evidence: glossary 2026-01-16}]
  definition:
    en: As it enters, you may sacrifice as many creatures as you like. Each gives it N +1/+1 counters.
    fr: À son arrivée, vous pouvez sacrifier autant de créatures que vous voulez. Chacune lui donne N marqueurs +1/+1.
    ja: これが出るに際し、クリーチャーを好きなだけ生け贄に捧げてよい。１体ごとに+1/+1カウンターがN個置かれる。
  first_set: ALA
  appears_on: [creature]
  related: [exploit, amplify]
  abilities:
    sacrifice:
      kind: static-ability
      zones: [battlefield]
      rules: [702.82a]
      en: Sacrifice creatures for counters
      fr: Sacrifier des créatures pour des marqueurs
      ja: クリーチャーを生け贄に捧げてカウンターを得る
  notes:
    not-a-cost:
      rules: [702.82a]
      en: "Sacrificing is not a cost: if the spell is countered, you lose no creatures."
      fr: "Sacrifier n'est pas un coût : si le sort est contrecarré, vous ne perdez aucune créature."
      ja: 生け贄に捧げることはコストではない。呪文が打ち消されてもクリーチャーは失わない。
    not-itself:
      rules: [702.82a, 614.13a]
      en: You cannot sacrifice the creature itself, or others entering at the same time.
      fr: Vous ne pouvez sacrifier ni la créature elle-même, ni celles qui arrivent en même temps.
      ja: そのクリーチャー自身や、同時に出るものは生け贄に捧げられない。
  explanations:
    702.82a:
      en: You sacrifice while it is entering, with no chance to respond. The permanent starts with N +1/+1 counters per creature.
      fr: Vous sacrifiez pendant qu'il arrive, sans réponse possible. Le permanent commence avec N marqueurs +1/+1 par créature.
      ja: 出る処理の中で生け贄に捧げるので、対応できない。パーマネントには初めから、クリーチャー１体につきN個の+1/+1カウンターがある。
