# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
double-agenda:
  kind: KeywordAbility
  rules: [702.106]
  en: [{text: double agenda, evidence: glossary 2026-08-07}]
  fr: [{text: intention double, evidence: model}]
  ja: [{text: 両策, reading: りょうさく, evidence: glossary 2026-01-16}]
  definition:
    en: The card starts face down in the command zone, with two different card names that you choose in secret.
    fr: La carte commence face cachée dans la zone de commandement, avec deux noms de carte différents que vous choisissez en secret.
    ja: このカードは裏向きで統率領域に置かれ、あなたは異なるカード名２つを秘密裏に選ぶ。
  first_set: CN2
  appears_on: [conspiracy]
  related: [hidden-agenda]
  abilities:
    names:
      kind: static-ability
      zones: [command]
      rules: [702.106a, 702.106f]
      en: Secretly choose two names
      fr: Choisir deux noms en secret
      ja: 名前を２つ秘密裏に選ぶ
  notes:
    secret-count:
      rules: [702.106f]
      en: You need not say that there are two names until you reveal them.
      fr: Vous n'avez pas à dire qu'il y a deux noms avant de les révéler.
      ja: 公開するまでは、名前が２つあると言う必要はない。
    no-response:
      rules: [702.106c]
      en: Putting it face up is a special action, so nobody can respond.
      fr: "La mettre face visible est une action spéciale : personne ne peut y répondre."
      ja: 表向きにするのは特別な処理なので、誰も対応できない。
