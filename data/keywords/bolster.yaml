# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
bolster:
  kind: KeywordAction
  rules: [701.39]
  en: [{text: bolster, evidence: glossary 2026-08-07}]
  fr: [{text: renforcement, evidence: card Dromoka's Gift}]
  ja: [{text: 鼓舞, reading: こぶ, evidence: glossary 2026-01-16}]
  definition:
    en: To give N +1/+1 counters to your creature with the lowest toughness.
    fr: Donner N marqueurs +1/+1 à votre créature qui a la plus faible endurance.
    ja: 自分のクリーチャーのうちタフネスが最小のものに、+1/+1カウンターをN個置くこと。
  related: [support]
  notes:
    no-target:
      rules: [701.39a, 115.10a]
      en: It does not target, so shroud is no obstacle.
      fr: "Cela ne cible pas : le linceul n'est donc pas un obstacle."
      ja: 対象を取らないので、被覆は妨げにならない。
    late-comparison:
      rules: [701.39a]
      en: Toughness is compared only when the instruction is followed, so a response can change the recipient.
      fr: "L'endurance n'est comparée qu'au moment de suivre l'instruction : une réponse peut changer le bénéficiaire."
      ja: タフネスは指示の実行時に比べるので、対応によって置く先が変わりうる。
  explanations:
    701.39a:
      en: In a tie you pick a single creature, which receives all the counters.
      fr: En cas d'égalité, vous choisissez une seule créature, qui reçoit tous les marqueurs.
      ja: 同値ならクリーチャーを１体だけ選び、カウンターをすべてそれに置く。
