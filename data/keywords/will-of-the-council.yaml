# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
will-of-the-council:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: will of the council, evidence: rule 207.2c}]
  fr: [{text: volonté du conseil, evidence: card Prime Minister's Cabinet Room}]
  ja: [{text: 議決, reading: ぎけつ, evidence: card Prime Minister's Cabinet Room}]
  definition:
    en: Marks a vote whose most popular option decides the effect. The card says how to settle a tie.
    fr: Signale un vote dont l'option la plus choisie décide de l'effet. La carte dit comment trancher une égalité.
    ja: 最多の選択肢で効果が決まる投票を示す。同数の扱いはカードに書かれている。
  related: [vote, councils-dilemma]
