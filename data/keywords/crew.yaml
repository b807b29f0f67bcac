# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
crew:
  kind: KeywordAbility
  rules: [702.122]
  en: [{text: crew, evidence: glossary 2026-08-07}]
  fr:
    - {text: pilotage, evidence: card Voyager Glidecar}
    - {text: piloter, evidence: card Revoke Privileges}
  ja: [{text: 搭乗, reading: とうじょう, evidence: glossary 2026-01-16}]
  definition:
    en: Tap other creatures of yours whose power totals at least N, and the Vehicle is an artifact creature for the turn.
    fr: Engagez d'autres créatures à vous dont la force totalise au moins N, et le véhicule est une créature-artefact pour le tour.
    ja: パワーの合計がN以上になるよう自分の他のクリーチャーをタップすると、機体はそのターンの間アーティファクト・クリーチャーになる。
  first_set: KLD
  appears_on: [artifact]
  related: [saddle, station]
  abilities:
    animate:
      kind: activated-ability
      zones: [battlefield]
      rules: [702.122a]
      en: Make the Vehicle a creature
      fr: Faire du véhicule une créature
      ja: 機体をクリーチャーにする
  notes:
    new-arrivals:
      rules: [702.122a, 302.6]
      en: A creature that has just entered can crew, but a Vehicle that has just entered needs haste to attack.
      fr: Une créature qui vient d'arriver peut piloter, mais un véhicule qui vient d'arriver a besoin de la célérité pour attaquer.
      ja: 出たばかりのクリーチャーでも搭乗できるが、出たばかりの機体が攻撃するには速攻が必要である。
    independent:
      rules: [702.122a]
      en: The Vehicle gains nothing from the tapped creatures, and they are unharmed if it is destroyed.
      fr: Le véhicule ne tire rien des créatures engagées, et elles sont indemnes s'il est détruit.
      ja: 機体はタップしたクリーチャーから何も得ず、破壊されてもそれらは無事である。
  explanations:
    702.122a:
      en: The cost is tapping other creatures of yours with a combined power of at least N. You may do it in any player's turn, for instance before blocking.
      fr: Le coût consiste à engager d'autres créatures à vous d'une force cumulée d'au moins N. Vous pouvez le faire au tour de n'importe quel joueur, par exemple avant de bloquer.
      ja: コストは、パワーの合計がN以上の自分の他のクリーチャーをタップすることである。ブロックの前など、どのプレイヤーのターンにも行える。
