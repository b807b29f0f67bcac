# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
modular:
  kind: KeywordAbility
  rules: [702.43]
  en: [{text: modular, evidence: glossary 2026-08-07}]
  fr: [{text: modularité, evidence: card Arcbound Overseer}]
  ja: [{text: 接合, reading: せつごう, evidence: glossary 2026-01-16}]
  definition:
    en: It starts with N +1/+1 counters. When it dies, you may give as many as it had to an artifact creature.
    fr: Elle commence avec N marqueurs +1/+1. Quand elle meurt, vous pouvez en donner autant qu'elle en avait à une créature-artefact.
    ja: "+1/+1カウンターN個を持って出る。死亡したとき、持っていたのと同じ数をアーティファクト・クリーチャーに与えられる。"
  first_set: DST
  appears_on: [artifact, creature]
  related: [graft]
  abilities:
    starting-counters:
      kind: static-ability
      zones: [battlefield]
      rules: [702.43a]
      en: Starts with +1/+1 counters
      fr: Commence avec des marqueurs +1/+1
      ja: 最初から+1/+1カウンターを持つ
    pass-counters:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.43a]
      en: Pass on its counters
      fr: Transmettre ses marqueurs
      ja: カウンターを譲る
  notes:
    all-counters:
      rules: [702.43a]
      en: All its +1/+1 counters count, not just the original N.
      fr: Tous ses marqueurs +1/+1 comptent, pas seulement les N d'origine.
      ja: 最初のN個だけでなく、すべての+1/+1カウンターを数える。
    graveyard-only:
      rules: [702.43a]
      en: If it is exiled or returned to hand, the counters are lost.
      fr: Si elle est exilée ou renvoyée en main, les marqueurs sont perdus.
      ja: 追放されたり手札に戻ったりすると、カウンターは失われる。
  explanations:
    702.43a:
      en: A static ability supplies the N counters. Going from the battlefield to a graveyard triggers another, which may give the target as many +1/+1 counters as the permanent last had.
      fr: Une capacité statique fournit les N marqueurs. Passer du champ de bataille au cimetière en déclenche une autre, qui peut donner à la cible autant de marqueurs +1/+1 que le permanent en avait en dernier.
      ja: 常在型能力がカウンターN個を与える。戦場から墓地へ行くともう一方が誘発し、パーマネントが最後に持っていた数の+1/+1カウンターを対象に与えられる。
