# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
convoke:
  kind: KeywordAbility
  rules: [702.51]
  en: [{text: convoke, evidence: glossary 2026-08-07}]
  fr: [{text: convocation, evidence: card Knight-Errant of Eos}]
  ja: [{text: 召集, reading: しょうしゅう, evidence: glossary 2026-01-16}]
  definition:
    en: You may tap your creatures to help pay for the spell. Each pays {1} or one mana of its color.
    fr: Vous pouvez engager vos créatures pour aider à payer le sort. Chacune paie {1} ou un mana de sa couleur.
    ja: 自分のクリーチャーをタップして呪文の支払いに充てられる。１体につき{1}か、その色のマナ１点になる。
  first_set: RAV
  appears_on: [creature, instant, sorcery, enchantment, artifact]
  related: [improvise, delve]
  abilities:
    pay:
      kind: static-ability
      zones: [stack]
      rules: [702.51a]
      en: Tap creatures to pay
      fr: Engager des créatures pour payer
      ja: クリーチャーをタップして支払う
  notes:
    new-creatures:
      rules: [702.51a, 302.6]
      en: Even a creature that has only just entered can be tapped for it.
      fr: Même une créature qui vient d'arriver peut être engagée pour cela.
      ja: 出たばかりのクリーチャーでも、このためにタップできる。
    total-cost:
      rules: [702.51b]
      en: It can pay additional costs in mana too, and works with an alternative cost.
      fr: Elle peut aussi payer les coûts supplémentaires en mana, et fonctionne avec un coût alternatif.
      ja: 追加コストのマナも支払え、代替コストとも併用できる。
  explanations:
    702.51a:
      en: Each creature that you tap stands in for one mana of the total cost. For colored mana, the creature must be of that color.
      fr: Chaque créature que vous engagez tient lieu d'un mana du coût total. Pour un mana coloré, la créature doit être de cette couleur.
      ja: タップしたクリーチャー１体が、総コストのマナ１点の代わりになる。色マナの場合、クリーチャーはその色でなければならない。
