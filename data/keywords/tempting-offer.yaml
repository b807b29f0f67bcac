# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
tempting-offer:
  kind: AbilityWord
  rules: [207.2c]
  en: [{text: tempting offer, evidence: rule 207.2c}]
  fr: [{text: offre tentante, evidence: card Tempt with Mayhem}]
  ja: [{text: 誘引, reading: ゆういん, evidence: card Tempt with Mayhem}]
  definition:
    en: Gives you an effect and offers it to each opponent; you get it again for each who accepts.
    fr: Vous donne un effet et le propose à chaque adversaire ; vous l'obtenez de nouveau pour chacun qui accepte.
    ja: 自分が効果を得て、各対戦相手にも同じものを持ちかける。応じた人数だけ、自分も再び得る。
  related: [join-forces]
