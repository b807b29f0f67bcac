# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
prototype:
  kind: KeywordAbility
  rules: [702.160]
  en: [{text: prototype, evidence: glossary 2026-08-07}]
  fr: [{text: prototype, evidence: card Steel Seraph}]
  ja: [{text: 試作, reading: しさく, evidence: glossary 2026-01-16}]
  definition:
    en: You may cast this card in a smaller version, with another mana cost, color, power and toughness. Its abilities and types stay the same.
    fr: Vous pouvez lancer cette carte en version réduite, avec un coût de mana, une couleur, une force et une endurance différents. Ses capacités et ses types restent les mêmes.
    ja: このカードを、別のマナ・コスト、色、パワー、タフネスを持つ小型版として唱えてもよい。能力とタイプは変わらない。
  first_set: BRO
  appears_on: [artifact, creature]
  related: [evoke]
  abilities:
    smaller-version:
      kind: static-ability
      zones: [hand, graveyard, exile, library, command, stack]
      rules: [702.160a]
      en: Cast the smaller version
      fr: Lancer la version réduite
      ja: 小型版を唱える
  notes:
    other-zones:
      rules: [718.4]
      en: Outside the stack and the battlefield, only the large version counts.
      fr: Hors de la pile et du champ de bataille, seule la grande version compte.
      ja: スタックと戦場以外では、大型版だけを見る。
    mana-value:
      rules: [718.3b]
      en: The smaller version really has another mana cost, so its mana value changes too.
      fr: "La version réduite a vraiment un autre coût de mana : sa valeur de mana change donc aussi."
      ja: 小型版は実際に別のマナ・コストを持つので、マナ総量も変わる。
  explanations:
    702.160a:
      en: The card shows two versions of its mana cost, power and toughness. You choose which applies as you cast it.
      fr: La carte montre deux versions de son coût de mana, de sa force et de son endurance. Vous choisissez laquelle s'applique en la lançant.
      ja: カードにはマナ・コスト、パワー、タフネスが２通り書かれている。どちらを使うかは唱える際に選ぶ。
