# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
increment:
  kind: KeywordAbility
  rules: [702.191]
  en: [{text: increment, evidence: glossary 2026-08-07}]
  fr: [{text: incrémentation, evidence: card Pensive Professor}]
  ja: [{text: 増分, reading: ぞうぶん, evidence: card Pensive Professor}]
  definition:
    en: The creature gets a +1/+1 counter when you cast a spell with more mana than its power or its toughness.
    fr: La créature reçoit un marqueur +1/+1 quand vous lancez un sort avec plus de mana que sa force ou son endurance.
    ja: パワーかタフネスより多いマナで呪文を唱えると、クリーチャーは+1/+1カウンターを得る。
  first_set: SOS
  appears_on: [creature]
  related: [evolve, prowess]
  abilities:
    grow:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.191a]
      en: Get a +1/+1 counter
      fr: Recevoir un marqueur +1/+1
      ja: "+1/+1カウンターを得る"
  notes:
    mana-spent:
      rules: [702.191a]
      en: What counts is the mana actually spent, not the mana value.
      fr: C'est le mana réellement dépensé qui compte, pas la valeur de mana.
      ja: マナ総量ではなく、実際に支払ったマナを見る。
    checked-again:
      rules: [603.4]
      en: The comparison is made again on resolution, and fails if the creature has grown too much.
      fr: La comparaison est refaite à la résolution et échoue si la créature a trop grandi.
      ja: 比較は解決時にも行い、クリーチャーが大きくなりすぎていれば失敗する。
  explanations:
    702.191a:
      en: The mana spent need only exceed the lower of power and toughness. The permanent must be a creature.
      fr: Le mana dépensé doit seulement dépasser la plus basse de la force et de l'endurance. Le permanent doit être une créature.
      ja: 支払ったマナがパワーとタフネスの低い方を上回ればよい。パーマネントはクリーチャーでなければならない。
