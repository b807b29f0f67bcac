# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
saddle:
  kind: KeywordAbility
  rules: [702.171]
  en: [{text: saddle, evidence: glossary 2026-08-07}]
  fr: [{text: seller, evidence: card Guardian Sunmare}]
  ja: [{text: 騎乗, reading: きじょう, evidence: glossary 2026-01-16}]
  definition:
    en: With sorcery timing, tap other creatures of yours whose power totals at least N. This creature is saddled for the turn, which enables its bonuses.
    fr: Au moment permis pour un rituel, engagez d'autres créatures à vous dont la force totalise au moins N. Cette créature est sellée pour le tour, ce qui lui ouvre ses bonus.
    ja: ソーサリーのタイミングで、パワーの合計がN以上になるよう自分の他のクリーチャーをタップする。このクリーチャーはそのターン騎乗された状態になり、恩恵が有効になる。
  first_set: OTJ
  appears_on: [creature]
  related: [crew]
  abilities:
    saddle:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.171a]
      en: Become saddled
      fr: Devenir sellée
      ja: 騎乗された状態になる
  notes:
    optional:
      rules: [702.171b]
      en: The creature can attack and block without being saddled.
      fr: La créature peut attaquer et bloquer sans être sellée.
      ja: クリーチャーは騎乗されていなくても攻撃やブロックができる。
    new-creatures:
      rules: [702.171a, 302.6]
      en: You can tap creatures that have only just entered.
      fr: Vous pouvez engager des créatures qui viennent d'arriver.
      ja: 出たばかりのクリーチャーもタップできる。
  explanations:
    702.171a:
      en: The cost is to tap other creatures of yours with at least N power in all. The ability has sorcery timing, and its result lasts for the turn.
      fr: Le coût est d'engager d'autres créatures à vous ayant au moins N de force en tout. La capacité s'utilise comme un rituel, et son résultat dure le tour.
      ja: コストは、パワーの合計がN以上の自分の他のクリーチャーをタップすることである。能力はソーサリーのタイミングで使い、結果はそのターンの間続く。
