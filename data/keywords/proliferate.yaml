# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
proliferate:
  kind: KeywordAction
  rules: [701.34]
  en: [{text: proliferate, evidence: glossary 2026-08-07}]
  fr: [{text: proliférer, evidence: card Staff of Compleation}]
  ja: [{text: 増殖, reading: ぞうしょく, evidence: glossary 2026-01-16}]
  definition:
    en: To pick any permanents and players, and add a counter of every kind that each already has.
    fr: Choisir des permanents et des joueurs à volonté, et ajouter un marqueur de chaque sorte que chacun a déjà.
    ja: パーマネントやプレイヤーを好きなだけ選び、すでにある各種類のカウンターを１個ずつ加えること。
  related: [populate]
  notes:
    every-kind:
      rules: [701.34a]
      en: For a chosen permanent, you cannot leave out an unwanted kind of counter.
      fr: Pour un permanent choisi, vous ne pouvez pas omettre une sorte de marqueur indésirable.
      ja: 選んだパーマネントについて、不要な種類のカウンターだけ除くことはできない。
    no-target:
      rules: [701.34a, 115.10a]
      en: It does not target, so hexproof does not stop it.
      fr: "Cela ne cible pas : la défense talismanique ne l'arrête pas."
      ja: 対象を取らないので、呪禁では防げない。
  explanations:
    701.34a:
      en: Only players and permanents that have a counter qualify, not exiled cards. You may choose none.
      fr: Seuls les joueurs et les permanents ayant un marqueur sont concernés, pas les cartes exilées. Vous pouvez n'en choisir aucun.
      ja: 選べるのはカウンターのあるプレイヤーとパーマネントだけで、追放されたカードは選べない。何も選ばなくてもよい。
