# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
storm:
  kind: KeywordAbility
  rules: [702.40]
  en: [{text: storm, evidence: glossary 2026-08-07}]
  fr: [{text: déluge, evidence: card Haze of Rage}]
  ja: [{text: ストーム, reading: すとーむ, evidence: glossary 2026-01-16}]
  definition:
    en: Casting this spell makes a copy of it for every earlier spell of the turn. The copies can have other targets.
    fr: Lancer ce sort en fait une copie pour chaque sort antérieur du tour. Les copies peuvent avoir d'autres cibles.
    ja: この呪文を唱えると、そのターンの先行する呪文ごとにコピーができる。コピーの対象は変えてもよい。
  first_set: SCG
  appears_on: [instant, sorcery, creature]
  related: [replicate, gravestorm]
  abilities:
    copies:
      kind: triggered-ability
      zones: [stack]
      rules: [702.40a]
      en: A copy per earlier spell
      fr: Une copie par sort antérieur
      ja: 先行する呪文ごとにコピーする
  notes:
    what-counts:
      rules: [702.40a, 707.10]
      en: Every player's spells count, even a spell that was countered. Copies that were not cast do not.
      fr: Les sorts de tous les joueurs comptent, même un sort qui a été contrecarré. Pas les copies qui n'ont pas été lancées.
      ja: 全プレイヤーの呪文を、打ち消された呪文も含めて数える。唱えられていないコピーは数えない。
    original-countered:
      rules: [702.40a, 113.7a]
      en: Countering the original spell leaves the copies untouched.
      fr: Contrecarrer le sort d'origine laisse les copies intactes.
      ja: 元の呪文を打ち消しても、コピーには影響しない。
  explanations:
    702.40a:
      en: Storm triggers on casting and counts the turn's earlier spells, but not responses. It makes that many copies, whose targets you may change.
      fr: Le déluge se déclenche quand vous lancez et compte les sorts antérieurs du tour, mais pas les réponses. Il fait autant de copies, dont vous pouvez changer les cibles.
      ja: ストームは唱えたときに誘発し、そのターンの先行する呪文を数える（対応したものは除く）。同数のコピーを作り、対象は変更できる。
