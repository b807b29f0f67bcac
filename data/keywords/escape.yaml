# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
escape:
  kind: KeywordAbility
  rules: [702.138]
  en: [{text: escape, evidence: glossary 2026-08-07}]
  fr:
    - {text: échappée, evidence: card Skyway Robber}
    - {text: échapper, evidence: card Chainweb Aracnir}
  ja: [{text: 脱出, reading: だっしゅつ, evidence: glossary 2026-01-16}]
  definition:
    en: You may cast the card from your graveyard for its escape cost, which usually exiles other cards from there.
    fr: Vous pouvez lancer la carte depuis votre cimetière pour son coût d'échappée, qui en exile généralement d'autres cartes.
    ja: 墓地のこのカードを脱出コストで唱えてよい。通常、そこから他のカードを追放する必要がある。
  first_set: THB
  appears_on: [creature, instant]
  related: [flashback, disturb]
  abilities:
    cast:
      kind: static-ability
      zones: [graveyard]
      rules: [702.138a]
      en: Cast from the graveyard
      fr: Lancer depuis le cimetière
      ja: 墓地から唱える
  notes:
    reusable:
      rules: [702.138a]
      en: Unlike flashback, it does not exile the card afterwards, so you can use it again.
      fr: "Contrairement au flashback, elle n'exile pas la carte ensuite : vous pouvez donc la réutiliser."
      ja: フラッシュバックと違って後でカードを追放しないので、再び使える。
    timing:
      rules: [702.138a]
      en: It does not change when you can cast the spell.
      fr: Elle ne change pas le moment où vous pouvez lancer le sort.
      ja: 呪文を唱えられるタイミングは変わらない。
  explanations:
    702.138a:
      en: While the card is in your graveyard, this static ability lets you cast it for an alternative cost.
      fr: Tant que la carte est dans votre cimetière, cette capacité statique permet de la lancer pour un coût alternatif.
      ja: カードが墓地にある間、この常在型能力により代替コストで唱えられる。
