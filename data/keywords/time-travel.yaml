# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
time-travel:
  kind: KeywordAction
  rules: [701.56]
  en: [{text: time travel, evidence: glossary 2026-08-07}]
  fr: [{text: voyager dans le temps, evidence: card The Parting of the Ways}]
  ja:
    - {text: タイムトラベル, reading: たいむとらべる, evidence: card The Parting of the Ways}
    - {text: タイムトラベルを行う, reading: たいむとらべるをおこなう, evidence: glossary 2026-01-16}
  definition:
    en: To add or remove a time counter on any of your permanents and suspended cards that have some.
    fr: Ajouter ou retirer un marqueur « temps » sur vos permanents et cartes en suspension qui en ont, à votre choix.
    ja: 自分のパーマネントや待機状態のカードのうち好きなものについて、すでにある時間カウンターを１個増減すること。
  related: [suspend, vanishing]
  notes:
    separate-choices:
      rules: [701.56a]
      en: You decide separately for each object, and may leave it alone.
      fr: Vous décidez séparément pour chaque objet, et pouvez ne pas y toucher.
      ja: オブジェクトごとに別々に決め、何もしなくてもよい。
    needs-counter:
      rules: [701.56a]
      en: Something with no time counter cannot receive its first this way.
      fr: Ce qui n'a pas de marqueur « temps » ne peut pas recevoir ainsi son premier.
      ja: 時間カウンターのないものに、これで新たに置くことはできない。
  explanations:
    701.56a:
      en: For a permanent, you must be its controller; for a suspended card, its owner.
      fr: Pour un permanent, vous devez être son contrôleur ; pour une carte en suspension, son propriétaire.
      ja: パーマネントならそのコントローラー、待機状態のカードならそのオーナーでなければならない。
