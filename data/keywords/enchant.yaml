# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
enchant:
  kind: KeywordAbility
  core: true
  rules: [702.5]
  en: [{text: enchant, evidence: glossary 2026-08-07}]
  fr: [{text: enchanter, evidence: card Pacifism}]
  ja: [{text: エンチャント, reading: えんちゃんと, evidence: card Pacifism}]
  definition:
    en: The keyword that says what an Aura may target as a spell and stay attached to as a permanent.
    fr: Le mot-clé qui dit ce qu'une aura peut cibler en tant que sort, et à quoi elle peut rester attachée en tant que permanent.
    ja: オーラが呪文として何を対象にでき、パーマネントとして何についていられるかを定めるキーワード。
  first_set: LEA
  appears_on: [enchantment]
  related: [equip]
  abilities:
    restriction:
      kind: static-ability
      zones: [stack, battlefield]
      rules: [702.5a]
      en: Limit the Aura's target and bearer
      fr: Restreindre la cible et le porteur de l'aura
      ja: オーラの対象とつける先を制限する
  notes:
    not-cast:
      rules: [702.5a, 303.4f]
      en: An Aura put onto the battlefield without being cast does not target, so hexproof does not stop it.
      fr: "Une aura mise sur le champ de bataille sans être lancée ne cible pas : la défense talismanique ne l'arrête donc pas."
      ja: 唱えずに戦場に出るオーラは対象を取らないので、呪禁では防げない。
    keeps-applying:
      rules: [702.5a, 704.5m]
      en: "The restriction keeps applying: if the bearer no longer fits it, the Aura goes to the graveyard."
      fr: "La restriction continue de s'appliquer : si le porteur n'y répond plus, l'aura va au cimetière."
      ja: 制限はその後も続く。ついている先が条件を外れると、オーラは墓地に置かれる。
  explanations:
    702.5a:
      en: The words after “enchant” set both the legal targets of the Aura spell and the legal bearers of the Aura. The ability is static.
      fr: Les mots qui suivent « enchanter » fixent à la fois les cibles légales du sort d'aura et les porteurs légaux de l'aura. La capacité est statique.
      ja: 「エンチャント」に続く語句が、オーラ呪文の適正な対象と、オーラをつけられる先の両方を決める。これは常在型能力である。
    702.5b:
      en: Rule 303 says more about Auras.
      fr: La règle 303 en dit plus sur les auras.
      ja: オーラについて詳しくはルール303にある。
    702.5c:
      en: With several enchant abilities, a target or bearer has to satisfy every one.
      fr: Avec plusieurs capacités « enchanter », la cible ou le porteur doit les satisfaire toutes.
      ja: エンチャント能力が複数あるときは、対象もつける先も、すべての条件を満たす必要がある。
    702.5d:
      en: An Aura made for players goes on players only, never on a permanent.
      fr: Une aura destinée aux joueurs ne va que sur un joueur, jamais sur un permanent.
      ja: プレイヤー用のオーラはプレイヤー専用で、パーマネントには使えない。
