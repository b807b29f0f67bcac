# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
open-an-attraction:
  kind: KeywordAction
  rules: [701.51]
  en: [{text: open an Attraction, evidence: rule 701.51}]
  fr: [{text: ouvrir une attraction, evidence: model}]
  ja: [{text: アトラクションを開く, reading: あとらくしょんをひらく, evidence: rule 701.51}]
  definition:
    en: To put your Attraction deck's top card onto the battlefield.
    fr: Mettre sur le champ de bataille la carte du dessus de votre deck d'attractions.
    ja: 自分のアトラクション・デッキの一番上のカードを戦場に出すこと。
  related: [roll-to-visit-your-attractions, attraction]
  notes:
    needs-deck:
      rules: [701.51a]
      en: Without an Attraction deck, nothing happens.
      fr: Sans deck d'attractions, il ne se passe rien.
      ja: アトラクション・デッキがなければ、何も起こらない。
    must-enter:
      rules: [701.51c]
      en: If the card is kept from entering, nothing triggers for opening it.
      fr: Si la carte ne peut pas arriver, rien ne se déclenche pour son ouverture.
      ja: カードが出るのを妨げられると、開いたことによる誘発は起きない。
  explanations:
    701.51b:
      en: The card enters face up under your control; you neither choose nor cast it.
      fr: La carte arrive face visible sous votre contrôle ; vous ne la choisissez pas et ne la lancez pas.
      ja: カードは表向きで自分のコントロール下に出る。選ぶことも唱えることもしない。
