# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
teamwork:
  kind: KeywordAbility
  rules: [702.194]
  en: [{text: teamwork, evidence: glossary 2026-08-07}]
  fr: [{text: travail d'équipe, evidence: model}]
  ja: [{text: チームワーク, reading: ちーむわーく, evidence: model}]
  definition:
    en: "An optional additional cost: tap creatures of yours whose power totals at least N. The spell says what you get for it."
    fr: "Un coût supplémentaire facultatif : engagez des créatures à vous dont la force totalise au moins N. Le sort dit ce que vous y gagnez."
    ja: パワーの合計がN以上になるよう自分のクリーチャーをタップする、任意の追加コスト。見返りは呪文に書かれている。
  related: [kicker, crew]
  abilities:
    payment:
      kind: static-ability
      zones: [stack]
      rules: [702.194a]
      en: Tap creatures as a cost
      fr: Engager des créatures comme coût
      ja: コストとしてクリーチャーをタップする
  notes:
    no-discount:
      rules: [702.194a]
      en: Unlike convoke, it pays for none of the mana.
      fr: Contrairement à la convocation, il ne paie rien du mana.
      ja: 召集と違い、マナの支払いの代わりにはならない。
    extra-targets:
      rules: [702.194c]
      en: Targets that belong to the bonus are chosen only if you pay.
      fr: Les cibles propres au bonus ne sont choisies que si vous payez.
      ja: 追加部分の対象は、支払う場合にだけ選ぶ。
  explanations:
    702.194a:
      en: While casting the spell, you can tap your creatures as an additional cost. Together they need at least N power.
      fr: En lançant le sort, vous pouvez engager vos créatures comme coût supplémentaire. Il leur faut ensemble au moins N de force.
      ja: 呪文を唱える際、追加コストとして自分のクリーチャーをタップできる。パワーは合わせてN以上必要である。
