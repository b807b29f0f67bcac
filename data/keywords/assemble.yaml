# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
assemble:
  kind: KeywordAction
  rules: [701.45]
  en: [{text: assemble, evidence: glossary 2026-08-07}]
  fr: [{text: assembler, evidence: card Steamflogger Boss}]
  ja: [{text: 組み立てる, reading: くみたてる, evidence: glossary 2026-01-16}]
  definition:
    en: To bring a Contraption onto the battlefield, in Unstable.
    fr: Faire arriver un appareil sur le champ de bataille, dans Unstable.
    ja: 『Unstable』で、からくりを戦場に出すこと。
  related: [open-an-attraction]
  notes:
    undefined:
      rules: [701.45a]
      en: The procedure is in the Unstable FAQ, not in the rulebook.
      fr: La procédure figure dans la FAQ d'Unstable, pas dans les règles.
      ja: 手順はルールブックではなく、『Unstable』のFAQにある。
    steamflogger-boss:
      rules: [701.45a]
      en: Steamflogger Boss mentions it, but nothing outside the silver border lets you assemble.
      fr: « Patron fouaillevapeur » le mentionne, mais hors du bord argenté, rien ne permet d'assembler.
      ja: 《蒸気打ちの親分》には記載があるが、銀枠以外に組み立てる手段はない。
  explanations:
    701.45a:
      en: The rulebook only names this action and leaves its workings to Unstable.
      fr: Les règles ne font que nommer cette action et laissent son fonctionnement à Unstable.
      ja: ルールブックはこの処理の名を挙げるだけで、内容は『Unstable』に委ねている。
