# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
bloodrush:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: bloodrush, evidence: rule 207.2c}]
  fr: [{text: coup de sang, evidence: card Slaughterhorn}]
  ja: [{text: 湧血, reading: ゆうけつ, evidence: card Slaughterhorn}]
  definition:
    en: Lets you pay mana and discard the creature card to strengthen an attacking creature.
    fr: Permet de payer du mana et de se défausser de la carte de créature pour rendre plus forte une créature attaquante.
    ja: マナを支払いそのクリーチャー・カードを捨てて、攻撃クリーチャーを強化できる。
  related: [channel, reinforce]
