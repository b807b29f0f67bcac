# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
vote:
  kind: KeywordAction
  rules: [701.38]
  en: [{text: vote, evidence: glossary 2026-08-07}]
  fr:
    - {text: voter, evidence: card The Valeyard}
    - {text: vote, evidence: card The Valeyard}
  ja: [{text: 投票, reading: とうひょう, evidence: glossary 2026-01-16}]
  definition:
    en: To have each player pick among listed options, which decides what a spell or ability does.
    fr: Faire choisir chaque joueur parmi des options, ce qui décide de ce que fait un sort ou une capacité.
    ja: 各プレイヤーが選択肢から選び、呪文や能力が何をするかを決めること。
  related: [will-of-the-council, councils-dilemma]
  notes:
    word-required:
      rules: [701.38c]
      en: A choice is a vote only if the card uses that word.
      fr: Un choix n'est un vote que si la carte emploie ce mot.
      ja: カードにその語がある場合だけ、選択は投票として扱われる。
    extra-votes:
      rules: [701.38d]
      en: Extra votes are given along with your first, not at the end.
      fr: Les votes supplémentaires s'expriment avec votre premier, pas à la fin.
      ja: 追加の投票は、最後ではなく最初の分と同時に行う。
  explanations:
    701.38a:
      en: The named player begins and the others follow in turn order. Nobody may abstain.
      fr: Le joueur désigné commence et les autres suivent dans l'ordre du tour. Nul ne peut s'abstenir.
      ja: 指定のプレイヤーから始め、ターン順に続く。棄権はできない。
