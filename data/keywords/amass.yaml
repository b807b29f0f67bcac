# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
amass:
  kind: KeywordAction
  rules: [701.47]
  en: [{text: amass, evidence: glossary 2026-08-07}]
  fr: [{text: amasser, evidence: card Lazotep Sliver}]
  ja: [{text: 動員, reading: どういん, evidence: glossary 2026-01-16}]
  definition:
    en: To put N +1/+1 counters on an Army you control, after creating a black 0/0 Army token if you have none. It also gains the named subtype.
    fr: Mettre N marqueurs +1/+1 sur une armée que vous contrôlez, après avoir créé un jeton Armée noir 0/0 si vous n'en avez pas. Elle acquiert aussi le sous-type indiqué.
    ja: 自分がコントロールする軍団に+1/+1カウンターをN個置くこと。いなければ、先に黒の0/0の軍団・トークンを生成する。それは指定のサブタイプも得る。
  related: [incubate]
  notes:
    same-army:
      rules: [701.47a]
      en: "Amassing another subtype makes no new Army: the existing Army gains that subtype."
      fr: "Amasser un autre sous-type ne donne pas de nouvelle armée : l'armée existante acquiert ce sous-type."
      ja: 別のサブタイプを動員しても新しい軍団は出ず、今いる軍団がそのサブタイプを得る。
    old-cards:
      rules: [701.47d]
      en: Cards printed with only a number amass Zombies.
      fr: Les cartes imprimées avec un simple nombre amassent des zombies.
      ja: 数だけが印刷されたカードは、ゾンビを動員する。
  explanations:
    701.47a:
      en: With several Armies, you pick which grows and adds the named subtype. A new token enters as a 0/0 and grows afterwards.
      fr: Avec plusieurs armées, vous choisissez celle qui grandit et ajoute le sous-type indiqué. Un nouveau jeton arrive 0/0 et grandit ensuite.
      ja: 軍団が複数いれば、どれを強化して指定のサブタイプを加えるかを選ぶ。新しいトークンは0/0で出て、その後で大きくなる。
