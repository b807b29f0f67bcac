# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
annihilator:
  kind: KeywordAbility
  rules: [702.86]
  en: [{text: annihilator, evidence: glossary 2026-08-07}]
  fr: [{text: annihilateur, evidence: card Spawnsire of Ulamog}]
  ja: [{text: 滅殺, reading: めっさつ, evidence: glossary 2026-01-16}]
  definition:
    en: Each time the creature attacks, the defending player must sacrifice N permanents.
    fr: Chaque fois que la créature attaque, le joueur défenseur doit sacrifier N permanents.
    ja: そのクリーチャーが攻撃するたび、防御プレイヤーはパーマネントN個を生け贄に捧げなければならない。
  first_set: ROE
  appears_on: [creature]
  related: [afflict]
  abilities:
    attacks:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.86a]
      en: Make a player sacrifice N permanents
      fr: Faire sacrifier N permanents à un joueur
      ja: プレイヤーにパーマネントN個を生け贄に捧げさせる
  notes:
    before-blocks:
      rules: [702.86a, 508.2]
      en: The ability resolves first, so a sacrificed creature cannot block.
      fr: "La capacité se résout d'abord : une créature sacrifiée ne peut donc pas bloquer."
      ja: この能力が先に解決されるので、生け贄に捧げたクリーチャーはブロックできない。
    victim-chooses:
      rules: [702.86a, 701.21a]
      en: The defending player picks the permanents. Indestructible does not save them.
      fr: Le joueur défenseur choisit les permanents. Être indestructible ne les sauve pas.
      ja: パーマネントは防御プレイヤーが選ぶ。破壊不能でも助からない。
  explanations:
    702.86a:
      en: Attacking is enough to trigger it, with no need to deal damage. The defending player sacrifices N permanents of any kind.
      fr: Attaquer suffit à le déclencher, sans avoir à infliger de blessures. Le joueur défenseur sacrifie N permanents de n'importe quelle sorte.
      ja: ダメージを与えなくても、攻撃するだけで誘発する。防御プレイヤーは種類を問わずパーマネントN個を生け贄に捧げる。
