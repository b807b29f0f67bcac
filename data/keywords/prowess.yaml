# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
prowess:
  kind: KeywordAbility
  core: true
  rules: [702.108]
  en: [{text: prowess, evidence: glossary 2026-08-07}]
  fr: [{text: prouesse, evidence: card Soul-Scar Mage}]
  ja: [{text: 果敢, reading: かかん, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that gives its creature +1/+1 for the turn with each noncreature spell that its controller casts.
    fr: Un mot-clé qui donne +1/+1 à sa créature pour le tour, à chaque sort non-créature que lance son contrôleur.
    ja: コントローラーがクリーチャーでない呪文を唱えるごとに、そのクリーチャーにターンの間＋１/＋１を与えるキーワード。
  first_set: KTK
  appears_on: [creature]
  related: [magecraft]
  abilities:
    bonus:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.108a]
      en: Get +1/+1 for the turn
      fr: Gagner +1/+1 pour le tour
      ja: そのターンの間＋１/＋１
  notes:
    resolves-first:
      rules: [702.108a, 603.3]
      en: The bonus comes before the spell resolves, and stays if that spell is countered.
      fr: Le bonus vient avant que le sort se résolve, et reste si ce sort est contrecarré.
      ja: 修整は呪文の解決より先に得られ、その呪文が打ち消されても残る。
    what-counts:
      rules: [702.108a, 305.1]
      en: Playing a land does not count, nor does casting an artifact creature.
      fr: Jouer un terrain ne compte pas, pas plus que lancer une créature-artefact.
      ja: 土地をプレイしても、アーティファクト・クリーチャーを唱えても数えない。
  explanations:
    702.108a:
      en: Each noncreature spell that you cast triggers prowess. The +1/+1 bonuses accumulate and end with the turn.
      fr: Chaque sort non-créature que vous lancez déclenche la prouesse. Les bonus de +1/+1 s'additionnent et finissent avec le tour.
      ja: クリーチャーでない呪文を唱えるごとに果敢が誘発する。＋１/＋１は累積し、ターンとともに終わる。
