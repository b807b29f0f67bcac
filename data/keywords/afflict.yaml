# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
afflict:
  kind: KeywordAbility
  rules: [702.130]
  en: [{text: afflict, evidence: glossary 2026-08-07}]
  fr: [{text: affliction, evidence: card Wildfire Eternal}]
  ja: [{text: 加虐, reading: かぎゃく, evidence: glossary 2026-01-16}]
  definition:
    en: If the creature is blocked, the defending player loses N life.
    fr: Si la créature est bloquée, le joueur défenseur perd N points de vie.
    ja: そのクリーチャーがブロックされると、防御プレイヤーはN点のライフを失う。
  first_set: HOU
  appears_on: [creature]
  related: [bushido, flanking]
  abilities:
    blocked:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.130a]
      en: Loss of life when blocked
      fr: Perte de points de vie quand elle est bloquée
      ja: ブロックされるとライフを失わせる
  notes:
    not-damage:
      rules: [702.130a, 119.3]
      en: This is not damage, so it cannot be prevented and lifelink does not apply.
      fr: "Ce ne sont pas des blessures : on ne peut pas les prévenir, et le lien de vie ne s'applique pas."
      ja: ダメージではないので軽減できず、絆魂も適用されない。
    once:
      rules: [702.130a, 509.3c]
      en: It triggers only once, however many creatures block.
      fr: Elle ne se déclenche qu'une fois, quel que soit le nombre de créatures qui bloquent.
      ja: 何体のクリーチャーがブロックしても、誘発は１回だけである。
  explanations:
    702.130a:
      en: The ability triggers when the creature is blocked, so the defending player loses the N life before combat damage.
      fr: "La capacité se déclenche quand la créature est bloquée : le joueur défenseur perd donc les N points de vie avant les blessures de combat."
      ja: この能力はクリーチャーがブロックされたときに誘発するので、防御プレイヤーは戦闘ダメージより前にN点のライフを失う。
