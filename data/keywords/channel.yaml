# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
channel:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: channel, evidence: rule 207.2c}]
  fr: [{text: transfert, evidence: card Mnemonic Sphere}]
  ja: [{text: 魂力, reading: こんりょく, evidence: card Mnemonic Sphere}]
  definition:
    en: Lets you pay mana and discard the card for an effect, without casting it.
    fr: Permet de payer du mana et de se défausser de la carte pour un effet, sans la lancer.
    ja: カードを唱えずに、マナを支払ってそれを捨てることで効果を得られる。
  related: [bloodrush, cycling]
