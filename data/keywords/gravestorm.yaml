# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
gravestorm:
  kind: KeywordAbility
  rules: [702.69]
  en: [{text: gravestorm, evidence: glossary 2026-08-07}]
  fr: [{text: déluge de cimetière, evidence: card Bitter Ordeal}]
  ja: [{text: 墓地ストーム, reading: ぼちすとーむ, evidence: glossary 2026-01-16}]
  definition:
    en: When you cast the spell, you get a copy of it for every permanent that went to a graveyard this turn.
    fr: Quand vous lancez le sort, vous en obtenez une copie pour chaque permanent mis au cimetière ce tour-ci.
    ja: 呪文を唱えたとき、このターンに墓地へ行ったパーマネントの数だけ、そのコピーを得る。
  first_set: FUT
  appears_on: [sorcery]
  related: [storm]
  abilities:
    copy-spell:
      kind: triggered-ability
      zones: [stack]
      rules: [702.69a]
      en: Copy the spell
      fr: Copier le sort
      ja: 呪文をコピーする
  notes:
    tokens-count:
      rules: [702.69a, 111.7]
      en: Tokens count, but discarded cards do not.
      fr: Les jetons comptent, mais pas les cartes défaussées.
      ja: トークンは数えるが、捨てられたカードは数えない。
    copies-not-cast:
      rules: [707.10]
      en: The copies are not cast, so they do not multiply further.
      fr: Les copies ne sont pas lancées et ne se multiplient donc pas.
      ja: コピーは唱えられていないので、さらに増えることはない。
  explanations:
    702.69a:
      en: The count covers every player's permanents that left the battlefield for a graveyard this turn. Each copy may have different targets.
      fr: Le compte inclut les permanents de tous les joueurs passés du champ de bataille au cimetière ce tour-ci. Chaque copie peut avoir d'autres cibles.
      ja: このターンに戦場から墓地へ行った、全プレイヤーのパーマネントを数える。各コピーの対象は変更できる。
