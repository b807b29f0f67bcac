# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
hidden-agenda:
  kind: KeywordAbility
  rules: [702.106]
  en: [{text: hidden agenda, evidence: glossary 2026-08-07}]
  fr: [{text: intentions cachées, evidence: model}]
  ja: [{text: 秘策, reading: ひさく, evidence: glossary 2026-01-16}]
  definition:
    en: The conspiracy starts face down, with a secretly chosen card name. Reveal both when you want its effect.
    fr: La conspiration commence face cachée, avec un nom de carte choisi en secret. Révélez le tout quand vous voulez son effet.
    ja: 策略は、秘密に選んだカード名とともに裏向きで始まる。効果を得たいときに両方を公開する。
  first_set: CNS
  appears_on: [conspiracy]
  related: [double-agenda]
  abilities:
    secret-name:
      kind: static-ability
      zones: [command]
      rules: [702.106a]
      en: Choose a name secretly
      fr: Choisir un nom en secret
      ja: 秘密に名前を選ぶ
  notes:
    written-down:
      rules: [702.106b]
      en: The name must be written down at the start, not decided later.
      fr: Le nom doit être noté au départ, pas décidé plus tard.
      ja: 名前は最初に書き留める必要があり、後からは決められない。
    reveal-action:
      rules: [702.106c]
      en: Revealing it is a special action, so it takes priority but does not use the stack.
      fr: "La révéler est une action spéciale : il faut la priorité, mais cela n'utilise pas la pile."
      ja: 公開は特別な処理なので、優先権は必要だがスタックは使わない。
  explanations:
    702.106a:
      en: The secret choice is made at the moment the conspiracy goes, face down, to the command zone.
      fr: Le choix secret se fait au moment où la conspiration va, face cachée, dans la zone de commandement.
      ja: 秘密の選択は、策略が裏向きで統率領域に置かれる時点で行う。
