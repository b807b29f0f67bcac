# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
aftermath:
  kind: KeywordAbility
  rules: [702.127]
  en: [{text: aftermath, evidence: glossary 2026-08-07}]
  fr: [{text: répercussion, evidence: card Start // Finish}]
  ja: [{text: 余波, reading: よは, evidence: glossary 2026-01-16}]
  definition:
    en: This half of a split card can be cast only from your graveyard, and the card is then exiled.
    fr: Cette moitié d'une carte double ne peut être lancée que depuis votre cimetière, et la carte est ensuite exilée.
    ja: 分割カードのこの半分はあなたの墓地からしか唱えられず、その後カードは追放される。
  first_set: AKH
  appears_on: [instant, sorcery]
  related: [flashback, fuse]
  abilities:
    permission:
      kind: static-ability
      zones: [graveyard]
      rules: [702.127a]
      en: Cast this half from the graveyard
      fr: Lancer cette moitié depuis le cimetière
      ja: この半分を墓地から唱える
    restriction:
      kind: static-ability
      zones: [hand, library, exile, command]
      rules: [702.127a]
      en: Forbid casting it from other zones
      fr: Interdire de la lancer depuis les autres zones
      ja: 他の領域から唱えることを禁じる
    exile:
      kind: static-ability
      zones: [stack]
      rules: [702.127a]
      en: Exile it as it leaves the stack
      fr: L'exiler quand elle quitte la pile
      ja: スタックを離れる際に追放する
  notes:
    first-half-optional:
      rules: [702.127a]
      en: "You need not cast the other half first: a discarded card works just as well."
      fr: "Inutile de lancer d'abord l'autre moitié : une carte défaussée convient aussi."
      ja: 先にもう半分を唱える必要はなく、捨てたカードでもよい。
    mana-value:
      rules: [709.4b]
      en: Outside the stack, the card's mana value is the sum of both halves.
      fr: Hors de la pile, la valeur de mana de la carte est la somme des deux moitiés.
      ja: スタック以外では、カードのマナ総量は両半分の合計である。
  explanations:
    702.127a:
      en: "A half with aftermath can be cast from a graveyard and nowhere else, and then ends in exile however it leaves the stack."
      fr: "Une moitié avec la répercussion ne se lance que depuis un cimetière, puis finit en exil, quelle que soit sa sortie de la pile."
      ja: "余波を持つ半分は墓地からだけ唱えられ、どのようにスタックを離れても追放される。"
