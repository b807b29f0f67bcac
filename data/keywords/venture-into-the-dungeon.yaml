# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
venture-into-the-dungeon:
  kind: KeywordAction
  rules: [701.49]
  en: [{text: venture into the dungeon, evidence: glossary 2026-08-07}]
  fr: [{text: s'aventurer dans le donjon, evidence: card Keen-Eared Sentry}]
  ja: [{text: ダンジョン探索, reading: だんじょんたんさく, evidence: glossary 2026-01-16}]
  definition:
    en: To enter the first room of a dungeon, or go on to a next room if you are already inside.
    fr: Entrer dans la première pièce d'un donjon, ou passer à une pièce suivante si vous y êtes déjà.
    ja: ダンジョンの最初の部屋に入るか、すでに中にいれば次の部屋へ進むこと。
  related: [venture-into, dungeon]
  notes:
    forward-only:
      rules: [701.49b]
      en: You follow the arrows and can never go back.
      fr: Vous suivez les flèches et ne pouvez jamais reculer.
      ja: 矢印に従って進み、戻ることはできない。
    finish-first:
      rules: [701.49b, 701.49c]
      en: You cannot change dungeon before its end.
      fr: Vous ne pouvez pas changer de donjon avant d'en avoir atteint le bout.
      ja: 最後まで進む前に、ダンジョンを替えることはできない。
