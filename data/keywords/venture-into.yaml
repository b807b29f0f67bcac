# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
venture-into:
  kind: KeywordAction
  rules: [701.49]
  en: [{text: venture into, evidence: glossary 2026-08-07}]
  fr: [{text: s'aventurer dans, evidence: card Keen-Eared Sentry}]
  ja: [{text: 探索, reading: たんさく, evidence: card Keen-Eared Sentry}]
  definition:
    en: To start a specified dungeon, such as Undercity, or advance if you are already in any.
    fr: Commencer un donjon précis, comme la Citerraine, ou avancer si vous en avez déjà un en cours.
    ja: 地下街など指定のダンジョンに入るか、すでにどれかの中にいれば先へ進むこと。
  related: [venture-into-the-dungeon, dungeon]
  notes:
    no-switching:
      rules: [701.49d]
      en: You do not leave an unfinished dungeon for the specified kind.
      fr: Vous ne quittez pas un donjon inachevé pour celui qui est indiqué.
      ja: 途中のダンジョンを離れて、指定のものに移ることはない。
    no-choice:
      rules: [701.49d]
      en: When you start, you cannot pick a different dungeon.
      fr: Quand vous commencez, vous ne pouvez pas choisir un autre donjon.
      ja: 入るときに、別のダンジョンを選ぶことはできない。
  explanations:
    701.49a:
      en: With no dungeon under way, you bring your choice into the command zone and start at its top.
      fr: Sans donjon en cours, vous placez celui de votre choix dans la zone de commandement et commencez tout en haut.
      ja: 進行中のダンジョンがなければ、選んだものを統率領域に置き、一番上から始める。
    701.49d:
      en: This variant limits which dungeon you start; advancing works as usual.
      fr: Cette variante limite le donjon que vous commencez ; on avance comme d'habitude.
      ja: この変種は入るダンジョンを限定するだけで、進み方は通常どおりである。
