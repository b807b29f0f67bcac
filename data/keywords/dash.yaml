# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
dash:
  kind: KeywordAbility
  rules: [702.109]
  en: [{text: dash, evidence: glossary 2026-08-07}]
  fr: [{text: précipitation, evidence: card Warbringer}]
  ja: [{text: 疾駆, reading: しっく, evidence: glossary 2026-01-16}]
  definition:
    en: Cast for its dash cost, the creature has haste and goes back to its owner's hand at the next end step.
    fr: Lancée pour son coût de précipitation, la créature a la célérité et retourne dans la main de son propriétaire à la prochaine étape de fin.
    ja: 疾駆コストで唱えたクリーチャーは速攻を持ち、次の終了ステップにオーナーの手札に戻る。
  first_set: FRF
  appears_on: [creature]
  related: [blitz, warp]
  abilities:
    cost:
      kind: static-ability
      zones: [stack]
      rules: [702.109a]
      en: Offer an alternative cost
      fr: Proposer un coût alternatif
      ja: 代替コストを提供する
    return:
      kind: static-ability
      zones: [stack]
      rules: [702.109a]
      en: Return it to hand later
      fr: La renvoyer en main plus tard
      ja: 後で手札に戻す
    haste:
      kind: static-ability
      zones: [battlefield]
      rules: [702.109a]
      en: Give haste
      fr: Donner la célérité
      ja: 速攻を与える
  notes:
    must-survive:
      rules: [702.109a, 400.7]
      en: If the creature dies first, it stays in the graveyard.
      fr: Si la créature meurt avant, elle reste au cimetière.
      ja: クリーチャーが先に死亡すると、墓地に残る。
    timing:
      rules: [702.109a]
      en: Dash does not change when you can cast the spell, and does not force an attack.
      fr: La précipitation ne change pas le moment où vous pouvez lancer le sort, et n'oblige pas à attaquer.
      ja: 疾駆は呪文を唱えられるタイミングを変えず、攻撃も強制しない。
  explanations:
    702.109a:
      en: Paying this alternative cost gives the permanent haste. A delayed triggered ability returns it to hand at the next end step.
      fr: Payer ce coût alternatif donne la célérité au permanent. Une capacité déclenchée retardée le renvoie en main à la prochaine étape de fin.
      ja: この代替コストを支払うと、パーマネントは速攻を得る。遅延誘発型能力が次の終了ステップにそれを手札に戻す。
