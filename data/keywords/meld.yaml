# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
meld:
  kind: KeywordAction
  rules: [701.42]
  en: [{text: meld, evidence: glossary 2026-08-07}]
  fr: [{text: assimiler, evidence: card Midnight Scavengers // Chittering Host}]
  ja: [{text: 合体, reading: がったい, evidence: glossary 2026-01-16}]
  definition:
    en: To join a matching pair of cards into a single permanent, shown on their backs.
    fr: Réunir une paire de cartes assorties en un seul permanent, représenté à leur dos.
    ja: 対になるカードを、その裏に描かれた１つのパーマネントにまとめること。
  related: [transform]
  notes:
    no-copies:
      rules: [701.42b, 701.42c]
      en: A copy cannot replace either half; the cards then stay exiled.
      fr: Une copie ne peut remplacer aucune des moitiés ; les cartes restent alors exilées.
      ja: コピーは片方の代わりにならず、その場合カードは追放されたままになる。
    leaves-as-two:
      rules: [712.21]
      en: When the permanent leaves, both cards go to the new zone.
      fr: Quand le permanent part, les deux cartes vont dans la nouvelle zone.
      ja: そのパーマネントが離れると、両方のカードが新しい領域へ行く。
  explanations:
    701.42a:
      en: The cards enter the battlefield together, backs showing, and count as a single object.
      fr: Les cartes arrivent ensemble sur le champ de bataille, dos apparent, et comptent comme un seul objet.
      ja: カードは裏の面を見せて一緒に戦場に出て、１つのオブジェクトとして扱われる。
