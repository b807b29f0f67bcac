# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
level-up:
  kind: KeywordAbility
  rules: [702.87]
  en: [{text: level up, evidence: glossary 2026-08-07}]
  fr: [{text: montée de niveau, evidence: card Transcendent Master}]
  ja: [{text: Lvアップ, reading: れべるあっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost, as a sorcery, to add a level counter. Their number decides the creature's size and abilities.
    fr: Payez le coût, comme un rituel, pour ajouter un marqueur « niveau ». Leur nombre décide de la taille et des capacités de la créature.
    ja: ソーサリーとしてコストを支払い、Lvカウンターを1個置く。その数でクリーチャーの大きさと能力が決まる。
  first_set: ROE
  appears_on: [creature]
  related: [outlast]
  abilities:
    add-level:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.87a]
      en: Add a level counter
      fr: Ajouter un marqueur « niveau »
      ja: Lvカウンターを置く
  notes:
    counters-decide:
      rules: [711.2a, 711.2b]
      en: "Only the counters matter, however they got there: proliferate works too."
      fr: "Seuls les marqueurs comptent, d'où qu'ils viennent : proliférer fonctionne aussi."
      ja: どう置かれたかを問わずカウンターだけを見るので、増殖も有効である。
    not-classes:
      rules: [702.87c]
      en: These counters do nothing for a Class.
      fr: Ces marqueurs ne font rien pour une classe.
      ja: このカウンターはクラスには何の効果もない。
  explanations:
    702.87a:
      en: Each use adds a single level counter. It has the timing of a sorcery, and can be repeated.
      fr: Chaque utilisation ajoute un seul marqueur « niveau ». Elle se fait aux mêmes moments qu'un rituel et peut être répétée.
      ja: 使うごとにLvカウンターを1個置く。タイミングはソーサリーと同じで、繰り返し使える。
