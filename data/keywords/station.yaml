# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
station:
  kind: KeywordAbility
  rules: [702.184]
  en: [{text: station, evidence: glossary 2026-08-07}]
  fr: [{text: stationnement, evidence: model}]
  ja: [{text: 配備, reading: はいび, evidence: glossary 2026-01-16}]
  definition:
    en: With sorcery timing, tap another creature of yours to give this permanent as many charge counters as that creature's power. Printed thresholds grant more abilities.
    fr: Au moment permis pour un rituel, engagez une autre de vos créatures pour donner à ce permanent autant de marqueurs « charge » que la force de cette créature. Des seuils imprimés donnent d'autres capacités.
    ja: ソーサリーのタイミングで自分の別のクリーチャーをタップし、そのクリーチャーのパワーと同数の蓄積カウンターをこのパーマネントに置く。記された数に達すると能力が増える。
  first_set: EOE
  appears_on: [artifact, land]
  related: [crew, level-up]
  abilities:
    charge:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.184a]
      en: Tap a creature for counters
      fr: Engager une créature pour des marqueurs
      ja: クリーチャーをタップしてカウンターを得る
  notes:
    new-creatures:
      rules: [702.184a, 302.6]
      en: A creature that has only just entered can be tapped for it.
      fr: Une créature qui vient d'arriver peut être engagée pour cela.
      ja: 出たばかりのクリーチャーも、このためにタップできる。
    power-on-resolution:
      rules: [702.184a, 608.2h]
      en: Power is read as the ability resolves, so shrinking the creature in response gives fewer counters.
      fr: "La force est lue quand la capacité se résout : affaiblir la créature en réponse donne moins de marqueurs."
      ja: パワーは能力の解決時に見るので、対応してクリーチャーを弱体化されるとカウンターは減る。
  explanations:
    702.184a:
      en: The cost of this activated ability is tapping another creature of yours, whose power becomes charge counters. It has sorcery timing.
      fr: Le coût de cette capacité activée est d'engager une autre de vos créatures, dont la force se traduit en marqueurs « charge ». Elle s'utilise comme un rituel.
      ja: この起動型能力のコストは自分の別のクリーチャーのタップで、そのパワーの分だけ蓄積カウンターを置く。ソーサリーのタイミングで使う。
