# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
retrace:
  kind: KeywordAbility
  rules: [702.81]
  en: [{text: retrace, evidence: glossary 2026-08-07}]
  fr: [{text: pistage, evidence: card Throes of Chaos}]
  ja: [{text: 回顧, reading: かいこ, evidence: glossary 2026-01-16}]
  definition:
    en: This card can be cast from your graveyard if you also discard a land.
    fr: Cette carte peut être lancée depuis votre cimetière si vous vous défaussez aussi d'un terrain.
    ja: 追加で土地を捨てれば、このカードを自分の墓地から唱えられる。
  first_set: EVE
  appears_on: [instant, sorcery]
  related: [flashback, jump-start]
  abilities:
    cast:
      kind: static-ability
      zones: [graveyard]
      rules: [702.81a]
      en: Cast from the graveyard
      fr: Lancer depuis le cimetière
      ja: 墓地から唱える
  notes:
    reusable:
      rules: [702.81a]
      en: Unlike flashback, it does not exile the card, which you can use again.
      fr: Contrairement au flashback, il n'exile pas la carte, que vous pouvez réutiliser.
      ja: フラッシュバックと違ってカードは追放されず、繰り返し使える。
    mana-too:
      rules: [702.81a, 601.2f]
      en: You still pay the mana cost.
      fr: Vous payez quand même le coût de mana.
      ja: マナ・コストも支払う必要がある。
  explanations:
    702.81a:
      en: Retrace permits casting from your graveyard. The additional cost is to discard a land card.
      fr: Le pistage permet de lancer depuis votre cimetière. Le coût supplémentaire est de se défausser d'une carte de terrain.
      ja: 回顧は自分の墓地から唱えることを認める。追加コストは土地・カードを捨てることである。
