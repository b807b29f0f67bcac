# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
rampage:
  kind: KeywordAbility
  rules: [702.23]
  en: [{text: rampage, evidence: glossary 2026-08-07}]
  fr: [{text: sauvagerie, evidence: card Craw Giant}]
  ja: [{text: ランページ, reading: らんぺーじ, evidence: glossary 2026-01-16}]
  definition:
    en: When blocked, this creature gets +N/+N for the turn per extra blocker after the first.
    fr: Quand elle est bloquée, cette créature gagne +N/+N pour le tour par bloqueur en plus du premier.
    ja: このクリーチャーはブロックされると、最初を除くブロック・クリーチャーごとに、そのターンの間＋N/＋Nされる。
  first_set: LEG
  appears_on: [creature]
  related: [bushido]
  abilities:
    bonus:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.23a]
      en: Grow against several blockers
      fr: Grandir face à plusieurs bloqueurs
      ja: 複数のブロック・クリーチャー相手に強くなる
  notes:
    lone-blocker:
      rules: [702.23a]
      en: A lone blocker gives no bonus.
      fr: Un bloqueur seul ne donne aucun bonus.
      ja: ブロック・クリーチャーが単独なら修整はない。
    fixed-on-resolution:
      rules: [702.23b]
      en: Once the ability has resolved, removing a blocker does not shrink the bonus.
      fr: Une fois la capacité résolue, éliminer un bloqueur ne réduit pas le bonus.
      ja: 能力の解決後にブロック・クリーチャーを除去しても、修整は減らない。
  explanations:
    702.23a:
      en: Rampage triggers once, as the creature is blocked. Every blocker except the first is worth +N/+N for the turn.
      fr: La sauvagerie se déclenche une fois, quand la créature est bloquée. Chaque bloqueur sauf le premier vaut +N/+N pour le tour.
      ja: ランページはクリーチャーがブロックされたときに一度誘発する。最初を除く各ブロック・クリーチャーにつき、そのターンの間＋N/＋Nとなる。
