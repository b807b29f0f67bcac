# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
space-sculptor:
  kind: KeywordAbility
  rules: [702.158]
  en: [{text: space sculptor, evidence: glossary 2026-08-07}]
  fr: [{text: sculpteur d'espace, evidence: model}]
  ja: [{text: 宇宙を刻む者, reading: うちゅうをきざむもの, evidence: glossary 2026-01-16}]
  definition:
    en: Every creature is assigned by its controller to a sector, alpha, beta or gamma, to which other abilities refer.
    fr: Chaque créature est affectée par son contrôleur à un secteur, alpha, bêta ou gamma, auquel d'autres capacités se réfèrent.
    ja: 各クリーチャーは、コントローラーによってアルファ、ベータ、ガンマのいずれかのセクターに割り振られ、他の能力がそれを参照する。
  appears_on: [planeswalker]
  related: [attraction]
  abilities:
    sectors:
      kind: static-ability
      zones: [battlefield]
      rules: [702.158a, 702.158c]
      en: Divide creatures into sectors
      fr: Répartir les créatures en secteurs
      ja: クリーチャーをセクターに分ける
  notes:
    choice-order:
      rules: [702.158c]
      en: Players without such a permanent choose first.
      fr: Les joueurs sans un tel permanent choisissent d'abord.
      ja: このパーマネントを持たないプレイヤーが先に選ぶ。
    copies:
      rules: [702.158b]
      en: A copy does not inherit the original's sector.
      fr: Une copie n'hérite pas du secteur de l'original.
      ja: コピーは元のセクターを引き継がない。
  explanations:
    702.158a:
      en: This keyword, found only on Space Beleren, gives each creature a sector.
      fr: Ce mot-clé, propre à Space Beleren, donne un secteur à chaque créature.
      ja: Space Belerenだけが持つこのキーワードは、各クリーチャーにセクターを与える。
