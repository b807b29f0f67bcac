# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
myriad:
  kind: KeywordAbility
  rules: [702.116]
  en: [{text: myriad, evidence: glossary 2026-08-07}]
  fr: [{text: myriade, evidence: card Polygoyf}]
  ja: [{text: 無尽, reading: むじん, evidence: glossary 2026-01-16}]
  definition:
    en: When it attacks, you may send a token copy of it against each other opponent. Exile the tokens at end of combat.
    fr: Quand elle attaque, vous pouvez envoyer un jeton qui en est une copie contre chaque autre adversaire. Exilez les jetons à la fin du combat.
    ja: 攻撃したとき、そのコピーであるトークンを他の各対戦相手に差し向けられる。戦闘終了時にトークンを追放する。
  appears_on: [creature]
  related: [encore, mobilize]
  abilities:
    create-copies:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.116a]
      en: Create token copies
      fr: Créer des copies sous forme de jetons
      ja: コピーのトークンを生成する
  notes:
    no-chain:
      rules: [508.3a, 508.4]
      en: The tokens have myriad too, but it does not trigger for them.
      fr: Les jetons ont aussi la myriade, mais elle ne se déclenche pas pour eux.
      ja: トークンも無尽を持つが、それは誘発しない。
    single-opponent:
      rules: [702.116a]
      en: Against a single opponent, it creates nothing.
      fr: Contre un seul adversaire, elle ne crée rien.
      ja: 対戦相手が1人なら、何も生成しない。
  explanations:
    702.116a:
      en: You choose separately for every opponent except the defending player. Each token is tapped and attacks that opponent or their planeswalker, and is exiled at end of combat.
      fr: Vous choisissez séparément pour chaque adversaire sauf le joueur défenseur. Chaque jeton est engagé, attaque cet adversaire ou son planeswalker et est exilé à la fin du combat.
      ja: 防御プレイヤー以外の対戦相手ごとに選ぶ。各トークンはタップ状態でその対戦相手かそのプレインズウォーカーを攻撃し、戦闘終了時に追放される。
