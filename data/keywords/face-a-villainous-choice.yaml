# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
face-a-villainous-choice:
  kind: KeywordAction
  rules: [701.55]
  en: [{text: face a villainous choice, evidence: glossary 2026-08-07}]
  fr: [{text: choix révoltant, evidence: card The Valeyard}]
  ja: [{text: 最悪の二択を行う, reading: さいあくのにたくをおこなう, evidence: glossary 2026-01-16}]
  definition:
    en: To have to pick between the outcomes that a card offers, and suffer the result.
    fr: Devoir choisir entre les issues que propose une carte, et en subir le résultat.
    ja: カードが示す結果のどちらかを選び、それを受けること。
  related: [vote]
  notes:
    impossible-option:
      rules: [701.55b]
      en: You may pick an impossible option, and then do only what you can.
      fr: Vous pouvez prendre une option impossible, et ne faites alors que ce que vous pouvez.
      ja: 不可能な選択肢も選べ、その場合はできる分だけ行う。
    in-sequence:
      rules: [701.55d]
      en: Each player's result happens before the next player chooses.
      fr: Le résultat de chaque joueur a lieu avant que le joueur suivant ne choisisse.
      ja: 各プレイヤーの結果を処理してから、次のプレイヤーが選ぶ。
  explanations:
    701.55a:
      en: The named player decides, and the option is carried out immediately.
      fr: Le joueur désigné décide, et l'option est exécutée immédiatement.
      ja: 指定されたプレイヤーが決め、その選択肢を直ちに実行する。
