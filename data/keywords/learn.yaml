# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
learn:
  kind: KeywordAction
  rules: [701.48]
  en: [{text: learn, evidence: glossary 2026-08-07}]
  fr: [{text: apprendre, evidence: card You Find the Villains' Lair}]
  ja: [{text: 履修, reading: りしゅう, evidence: glossary 2026-01-16}]
  definition:
    en: To fetch a Lesson from outside the game, or to discard and then draw a card.
    fr: Prendre une leçon en dehors de la partie, ou se défausser puis piocher une carte.
    ja: ゲームの外部から講義を持ってくるか、カードを捨ててから引くこと。
  related: [discard]
  notes:
    not-both:
      rules: [701.48a]
      en: You can decline both options, but never take both.
      fr: Vous pouvez refuser les deux options, mais jamais prendre les deux.
      ja: どちらも行わないことはできるが、両方は行えない。
    empty-hand:
      rules: [701.48a]
      en: With an empty hand you cannot draw this way.
      fr: Avec une main vide, vous ne pouvez pas piocher ainsi.
      ja: 手札が空なら、この方法で引くことはできない。
  explanations:
    701.48a:
      en: The Lesson must be yours, and is revealed on its way to your hand. Discarding rules that option out.
      fr: La leçon doit être à vous, et est révélée avant de rejoindre votre main. Se défausser exclut cette option.
      ja: 講義は自分のものに限り、公開してから手札に加える。捨てた場合、こちらは選べない。
