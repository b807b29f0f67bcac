# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
boast:
  kind: KeywordAbility
  rules: [702.142]
  en: [{text: boast, evidence: glossary 2026-08-07}]
  fr: [{text: vantardise, evidence: card Frenzied Raider}]
  ja: [{text: 誇示, reading: こじ, evidence: glossary 2026-01-16}]
  definition:
    en: Marks an activated ability usable once a turn, provided its creature has attacked in that turn.
    fr: Signale une capacité activée utilisable une fois par tour, à condition que sa créature ait attaqué ce tour-là.
    ja: そのクリーチャーが攻撃したターンに限り、ターンに１回使える起動型能力を示す。
  first_set: KHM
  appears_on: [creature]
  related: [exhaust, raid]
  abilities:
    limited:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.142a]
      en: Activate after attacking
      fr: Activer après avoir attaqué
      ja: 攻撃後に起動する
  notes:
    after-combat:
      rules: [702.142a]
      en: You can still activate it after combat, until the turn is over.
      fr: Vous pouvez encore l'activer après le combat, tant que le tour n'est pas fini.
      ja: 戦闘の後でも、ターンが終わるまでは起動できる。
    must-be-declared:
      rules: [702.142a, 508.4]
      en: A creature put onto the battlefield attacking has not attacked, so it cannot use the ability.
      fr: "Une créature mise sur le champ de bataille attaquante n'a pas attaqué : elle ne peut donc pas utiliser la capacité."
      ja: 攻撃している状態で戦場に出たクリーチャーは攻撃したことにならず、この能力を使えない。
  explanations:
    702.142a:
      en: "Boast puts two limits on the ability after it: the creature must have attacked this turn, and you cannot activate it twice in a turn."
      fr: "La vantardise impose deux limites à la capacité qui suit : la créature doit avoir attaqué ce tour-ci, et vous ne pouvez pas l'activer deux fois dans un tour."
      ja: 誇示は続く能力に２つの制限を課す。クリーチャーがこのターンに攻撃している必要があり、同じターンに２回は起動できない。
