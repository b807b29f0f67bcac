# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
earthbend:
  kind: KeywordAction
  rules: [701.66]
  en: [{text: earthbend, evidence: glossary 2026-08-07}]
  fr: [{text: maîtriser la terre, evidence: card The Cave of Two Lovers}]
  ja: [{text: 土の技, reading: つちのわざ, evidence: glossary 2026-01-16}]
  definition:
    en: To make your land a 0/0 creature with haste and N +1/+1 counters. It comes back tapped if it dies or is exiled.
    fr: Faire de votre terrain une créature 0/0 avec la célérité et N marqueurs +1/+1. Il revient engagé s'il meurt ou est exilé.
    ja: 自分の土地を、速攻を持ち+1/+1カウンターがN個置かれた0/0のクリーチャーにすること。死亡するか追放されると、タップ状態で戻る。
  related: [awaken, airbend]
  notes:
    no-duration:
      rules: [701.66a]
      en: The land remains a creature after the turn ends.
      fr: Le terrain reste une créature une fois le tour terminé.
      ja: ターンが終わっても、土地はクリーチャーのままである。
    returns-plain:
      rules: [701.66a, 400.7]
      en: It returns as an ordinary land, without its counters.
      fr: Il revient comme un terrain ordinaire, sans ses marqueurs.
      ja: 戻るときは普通の土地で、カウンターは残らない。
  explanations:
    701.66a:
      en: The action targets a land you control, which keeps its types. A delayed triggered ability handles the return.
      fr: L'action cible un terrain que vous contrôlez, qui garde ses types. Une capacité déclenchée retardée se charge de le renvoyer.
      ja: 自分がコントロールする土地を対象とし、そのタイプは残る。戻す処理は遅延誘発型能力が行う。
