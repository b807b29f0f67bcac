# Flavor words: italic names of single abilities, with no meaning in the rules. Card files list them as keywords.

a-test-of-your-reflexes:
  kind: Keyword
  rules: [207.2d]
  en: [{text: A Test of Your Reflexes!, evidence: card Magitek Scythe}]
  fr: [{text: Testons ces réflexes, evidence: card Magitek Scythe}]
  ja: [{text: 見切れるか！, evidence: card Magitek Scythe}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Magitek Scythe”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Faucille magitech ».
    ja: ルール上の意味を持たないフレイバー語で、《マジテックサイズ》の誘発型能力に付いている。

a-thousand-souls-die-every-day:
  kind: Keyword
  rules: [207.2d]
  en: [{text: A Thousand Souls Die Every Day, evidence: card The Golden Throne}]
  fr: [{text: Mille âmes meurent chaque jour, evidence: card The Golden Throne}]
  ja: [{text: 毎日千の魂が失われていく, evidence: card The Golden Throne}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “The Golden Throne”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Le Trône d'or ».
    ja: ルール上の意味を持たないフレイバー語で、《黄金の玉座》の起動型能力に付いている。

advanced-species:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Advanced Species, evidence: card The Red Terror}]
  fr: [{text: Espèce évoluée, evidence: card The Red Terror}]
  ja: [{text: 強化種, evidence: card The Red Terror}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Red Terror”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « La Terreur rouge ».
    ja: ルール上の意味を持たないフレイバー語で、《レッドテラー》の誘発型能力に付いている。

aegis-of-the-emperor:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Aegis of the Emperor, evidence: card Vexilus Praetor}]
  fr: [{text: Égide de l'Empereur, evidence: card Vexilus Praetor}]
  ja: [{text: 皇帝陛下の御加護, evidence: card Vexilus Praetor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Vexilus Praetor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Vexilus Praetor ».
    ja: ルール上の意味を持たないフレイバー語で、《ヴェクシルス・プラエトール》の常在型能力に付いている。

affirmative:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Affirmative, evidence: "card K-9, Mark I"}]
  fr: [{text: Affirmatif, evidence: "card K-9, Mark I"}]
  ja: [{text: もちろんです, evidence: "card K-9, Mark I"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “K-9, Mark I”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « K-9, Mark I ».
    ja: ルール上の意味を持たないフレイバー語で、《K-9 マークI型》の起動型能力に付いている。

allons-y:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Allons-y!, evidence: card The Tenth Doctor}]
  fr: [{text: Allons-y, evidence: card The Tenth Doctor}]
  ja: [{text: 出発だ！, evidence: card The Tenth Doctor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Tenth Doctor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Le Dixième Docteur ».
    ja: ルール上の意味を持たないフレイバー語で、《10代目ドクター》の誘発型能力に付いている。

allure-of-slaanesh:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Allure of Slaanesh, evidence: card Seeker of Slaanesh}]
  fr: [{text: Appas de Slaanesh, evidence: card Seeker of Slaanesh}]
  ja: [{text: スラーネッシュの誘惑, evidence: card Seeker of Slaanesh}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Seeker of Slaanesh”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Veneuse de Slaanesh ».
    ja: ルール上の意味を持たないフレイバー語で、《シーカー・オヴ・スラーネッシュ》の常在型能力に付いている。

alluring-eyes:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Alluring Eyes, evidence: "card Red Death, Shipwrecker"}]
  fr: [{text: Yeux scintillants, evidence: "card Red Death, Shipwrecker"}]
  ja: [{text: 誘う眼, evidence: "card Red Death, Shipwrecker"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードの起動型能力に付いている。

arcane-life-support:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Arcane Life-support, evidence: card The Golden Throne}]
  fr: [{text: Système de survie arcanique, evidence: card The Golden Throne}]
  ja: [{text: 秘術の生命維持装置, evidence: card The Golden Throne}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “The Golden Throne”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Le Trône d'or ».
    ja: ルール上の意味を持たないフレイバー語で、《黄金の玉座》の常在型能力に付いている。

architect-of-deception:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Architect of Deception, evidence: card Lord of Change}]
  fr: [{text: Architecte de la tromperie, evidence: card Lord of Change}]
  ja: [{text: 欺きの構築者, evidence: card Lord of Change}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Lord of Change”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Duc du Changement ».
    ja: ルール上の意味を持たないフレイバー語で、《ロード・オヴ・チェンジ》の誘発型能力に付いている。

armour-of-shrieking-souls:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Armour of Shrieking Souls, evidence: card Lucius the Eternal}]
  fr: [{text: Armure des Âmes Hurlantes, evidence: card Lucius the Eternal}]
  ja: [{text: 叫魂の鎧, evidence: card Lucius the Eternal}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Lucius the Eternal”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Lucius l'Éternel ».
    ja: ルール上の意味を持たないフレイバー語で、《永劫なるルシウス》の誘発型能力に付いている。

atomic-transmutation:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Atomic Transmutation, evidence: card Chronomancer}]
  fr: [{text: Transmutation atomique, evidence: card Chronomancer}]
  ja: [{text: 原子変成術, evidence: card Chronomancer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Chronomancer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Chronomancien ».
    ja: ルール上の意味を持たないフレイバー語で、《クロノマンサー》の起動型能力に付いている。

bad-wolf:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Bad Wolf, evidence: card Rose Tyler}]
  fr: [{text: Grand méchant loup, evidence: card Rose Tyler}]
  ja: [{text: バッド・ウルフ, evidence: card Rose Tyler}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Rose Tyler”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Rose Tyler ».
    ja: ルール上の意味を持たないフレイバー語で、《ローズ・タイラー》の誘発型能力に付いている。

battle-cannon:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Battle Cannon, evidence: card Chaos Defiler}]
  fr: [{text: Obusier, evidence: card Chaos Defiler}]
  ja: [{text: バトルキャノン, evidence: card Chaos Defiler}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Chaos Defiler”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Defiler du Chaos ».
    ja: ルール上の意味を持たないフレイバー語で、《ケイオス・ディファイラー》の誘発型能力に付いている。

bear-witness:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Bear Witness, evidence: card Thijarian Witness}]
  fr: [{text: Témoignage, evidence: card Thijarian Witness}]
  ja: [{text: 立ち会い, evidence: card Thijarian Witness}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Thijarian Witness”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Témoin thijarien ».
    ja: ルール上の意味を持たないフレイバー語で、《ティジャリアンの立会人》の誘発型能力に付いている。

benediction-of-the-omnissiah:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Benediction of the Omnissiah, evidence: card Sicarian Infiltrator}]
  fr: [{text: Bénédiction de l'Omnimessie, evidence: card Sicarian Infiltrator}]
  ja: [{text: 万機神の祈祷, evidence: card Sicarian Infiltrator}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Sicarian Infiltrator”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Infiltrateur sicarian ».
    ja: ルール上の意味を持たないフレイバー語で、《シカリアン・インフィルトレイター》の誘発型能力に付いている。

berzerker:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Berzerker, evidence: card Khârn the Betrayer}]
  fr: [{text: Berzerker, evidence: card Khârn the Betrayer}]
  ja: [{text: バーザーカー, evidence: card Khârn the Betrayer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Khârn the Betrayer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Khârn le Félon ».
    ja: ルール上の意味を持たないフレイバー語で、《裏切者、カーン》の常在型能力に付いている。

bio-plasmic-barrage:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Bio-plasmic Barrage, evidence: card Exocrine}]
  fr: [{text: Barrage bioplasmique, evidence: card Exocrine}]
  ja: [{text: バイオプラズマ砲撃, evidence: card Exocrine}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Exocrine”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Exocrine ».
    ja: ルール上の意味を持たないフレイバー語で、《エグゾクライン》の誘発型能力に付いている。

bio-plasmic-scream:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Bio-Plasmic Scream, evidence: card Screamer-Killer}]
  fr: [{text: Hurlement bioplasmique, evidence: card Screamer-Killer}]
  ja: [{text: バイオプラズミック・スクリーム, evidence: card Screamer-Killer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Screamer-Killer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Carnifex Tueur-hurlant ».
    ja: ルール上の意味を持たないフレイバー語で、《スクリーマーキラー》の誘発型能力に付いている。

blade-of-magnus:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Blade of Magnus, evidence: card Magnus the Red}]
  fr: [{text: Lame de Magnus, evidence: card Magnus the Red}]
  ja: [{text: マグヌスの刃, evidence: card Magnus the Red}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Magnus the Red”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Magnus le Rouge ».
    ja: ルール上の意味を持たないフレイバー語で、《赤きマグヌス》の誘発型能力に付いている。

blind-betrayal:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Blind Betrayal, evidence: card Elder Arthur Maxson}]
  fr: [{text: Trahison aveugle, evidence: card Elder Arthur Maxson}]
  ja: [{text: 隠された裏切り, evidence: card Elder Arthur Maxson}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Elder Arthur Maxson”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Aîné Arthur Maxson ».
    ja: ルール上の意味を持たないフレイバー語で、《エルダー、アーサー・マクソン》の起動型能力に付いている。

blood-chalice:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Blood Chalice, evidence: card Sanguinary Priest}]
  fr: [{text: Calice de sang, evidence: card Sanguinary Priest}]
  ja: [{text: 血の盃, evidence: card Sanguinary Priest}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Sanguinary Priest”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Prêtre sanguinaire ».
    ja: ルール上の意味を持たないフレイバー語で、《サングィナリー・プリースト》の誘発型能力に付いている。

body-print:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Body-print, evidence: card Zygon Infiltrator}]
  fr: [{text: Impression corporelle, evidence: card Zygon Infiltrator}]
  ja: [{text: ボディプリント, evidence: card Zygon Infiltrator}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Zygon Infiltrator”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Infiltrateur zygon ».
    ja: ルール上の意味を持たないフレイバー語で、《ザイゴンの侵入者》の起動型能力に付いている。

body-thief:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Body Thief, evidence: "card The Master, Formed Anew"}]
  fr: [{text: Vol de corps, evidence: "card The Master, Formed Anew"}]
  ja: [{text: 肉体泥棒, evidence: "card The Master, Formed Anew"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Master, Formed Anew”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Le Maître, régénéré ».
    ja: ルール上の意味を持たないフレイバー語で、《再誕者、マスター》の誘発型能力に付いている。

brand-new-sky:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Brand-new Sky, evidence: card Astrid Peth}]
  fr: [{text: Votre rêve se réalise, evidence: card Astrid Peth}]
  ja: [{text: まっさらな空, evidence: card Astrid Peth}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Astrid Peth”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Astrid Peth ».
    ja: ルール上の意味を持たないフレイバー語で、《アストリッド・ペス》の誘発型能力に付いている。

brave-heart:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Brave Heart, evidence: card Tegan Jovanka}]
  fr: [{text: Haut les cœurs, evidence: card Tegan Jovanka}]
  ja: [{text: ブレイブハート, evidence: card Tegan Jovanka}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Tegan Jovanka”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Tegan Jovanka ».
    ja: ルール上の意味を持たないフレイバー語で、《ティーガン・ジョヴァンカ》の誘発型能力に付いている。

bring-it-down:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Bring it Down!, evidence: card Company Commander}]
  fr: [{text: Abattez-le, evidence: card Company Commander}]
  ja: [{text: 打倒せよ！, evidence: card Company Commander}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードの誘発型能力に付いている。

brood-telepathy:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Brood Telepathy, evidence: card Broodlord}]
  fr: [{text: Télépathie du couvain, evidence: card Broodlord}]
  ja: [{text: ブルード・テレパシー, evidence: card Broodlord}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Broodlord”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Génocrate ».
    ja: ルール上の意味を持たないフレイバー語で、《ブルードロード》の誘発型能力に付いている。

buy-information:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Buy Information, evidence: card Black Market Connections}]
  fr: [{text: Acheter des informations, evidence: card Black Market Connections}]
  ja: [{text: 情報を買う, evidence: card Black Market Connections}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードのモードに付いている。

byzantium-radiation:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Byzantium Radiation, evidence: card Aplan Mortarium}]
  fr: [{text: Radiation du Byzantium, evidence: card Aplan Mortarium}]
  ja: [{text: ビザンティウムの放射光, evidence: card Aplan Mortarium}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Aplan Mortarium”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Mortarium aplan ».
    ja: ルール上の意味を持たないフレイバー語で、《アプランのモータリウム》の誘発型能力に付いている。

caan:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Caan, evidence: card Cult of Skaro}]
  fr: [{text: Caan, evidence: card Cult of Skaro}]
  ja: [{text: カーン, evidence: card Cult of Skaro}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Cult of Skaro”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Culte de Skaro ».
    ja: ルール上の意味を持たないフレイバー語で、《スカロの集団》のモードに付いている。

chainsword:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Chainsword, evidence: card Assault Intercessor}]
  fr: [{text: Épée tronçonneuse, evidence: card Assault Intercessor}]
  ja: [{text: チェーンソード, evidence: card Assault Intercessor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Assault Intercessor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Intercessor d'assaut ».
    ja: ルール上の意味を持たないフレイバー語で、《アサルト・インターセッサー》の誘発型能力に付いている。

chapter-master:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Chapter Master, evidence: card Marneus Calgar}]
  fr: [{text: Maître de chapitre, evidence: model}]
  ja: [{text: 戦団長, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Marneus Calgar”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Marneus Calgar ».
    ja: ルール上の意味を持たないフレイバー語で、《Marneus Calgar》の起動型能力に付いている。

check-map:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Check Map, evidence: card Pip-Boy 3000}]
  fr: [{text: Consulter la carte, evidence: card Pip-Boy 3000}]
  ja: [{text: マップ確認, evidence: card Pip-Boy 3000}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Pip-Boy 3000”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Pip-Boy 3000 ».
    ja: ルール上の意味を持たないフレイバー語で、《ピップボーイ3000》のモードに付いている。

children-of-the-cult:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Children of the Cult, evidence: card Genestealer Patriarch}]
  fr: [{text: Enfants du culte, evidence: card Genestealer Patriarch}]
  ja: [{text: 教団の子ら, evidence: card Genestealer Patriarch}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Genestealer Patriarch”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Patriarche Genestealer ».
    ja: ルール上の意味を持たないフレイバー語で、《ジーンスティーラー・パトリアーク》の誘発型能力に付いている。

come-fly-with-me:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Come Fly With Me, evidence: "card Jason Bright, Glowing Prophet"}]
  fr: [{text: Volez avec moi, evidence: "card Jason Bright, Glowing Prophet"}]
  ja: [{text: カム・フライ・ウィズ・ミー, evidence: "card Jason Bright, Glowing Prophet"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Jason Bright, Glowing Prophet”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Jason Bright, prophète luminescent ».
    ja: ルール上の意味を持たないフレイバー語で、《光る預言者、ジェイソン・ブライト》の起動型能力に付いている。

command-protocols:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Command Protocols, evidence: card Skorpekh Lord}]
  fr: [{text: Protocoles de commandement, evidence: card Skorpekh Lord}]
  ja: [{text: 指揮プロトコル, evidence: card Skorpekh Lord}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Skorpekh Lord”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Seigneur Skorpekh ».
    ja: ルール上の意味を持たないフレイバー語で、《スコーペク・ロード》の常在型能力に付いている。

command-section:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Command Section, evidence: card Company Commander}]
  fr: [{text: Section de commandement, evidence: card Company Commander}]
  ja: [{text: 指揮官直属部隊, evidence: card Company Commander}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードの誘発型能力に付いている。

concealed-position:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Concealed Position, evidence: card Space Marine Scout}]
  fr: [{text: Positions cachées, evidence: card Space Marine Scout}]
  ja: [{text: 配置地点秘匿, evidence: card Space Marine Scout}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Space Marine Scout”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Space Marine Scout ».
    ja: ルール上の意味を持たないフレイバー語で、《スペースマリーン・スカウト》の誘発型能力に付いている。

consume-anomaly:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Consume Anomaly, evidence: card Time Reaper}]
  fr: [{text: Consumer l'anomalie, evidence: card Time Reaper}]
  ja: [{text: アノマリー消費, evidence: card Time Reaper}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Time Reaper”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Time Reaper ».
    ja: ルール上の意味を持たないフレイバー語で、《タイムリーパー》の誘発型能力に付いている。

coruscating-flames:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Coruscating Flames, evidence: card Pink Horror}]
  fr: [{text: Flammes scintillantes, evidence: card Pink Horror}]
  ja: [{text: 艶彩のフレイム, evidence: card Pink Horror}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Pink Horror”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Horreur rose ».
    ja: ルール上の意味を持たないフレイバー語で、《ピンクのホラー》の誘発型能力に付いている。

crash-landing:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Crash Landing, evidence: card Commander Sofia Daguerre}]
  fr: [{text: Atterrissage en catastrophe, evidence: card Commander Sofia Daguerre}]
  ja: [{text: 胴体着陸, evidence: card Commander Sofia Daguerre}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードの誘発型能力に付いている。

crushing-teeth:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Crushing Teeth, evidence: card Thunderwolf Cavalry}]
  fr: [{text: Crocs broyeurs, evidence: card Thunderwolf Cavalry}]
  ja: [{text: 破砕の牙, evidence: card Thunderwolf Cavalry}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Thunderwolf Cavalry”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Cavalerie sur Loups Tonnerres ».
    ja: ルール上の意味を持たないフレイバー語で、《サンダーウルフ・キャバルリー》の誘発型能力に付いている。

curse-of-the-walking-pox:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Curse of the Walking Pox, evidence: card Poxwalkers}]
  fr: [{text: Malédiction de la vérole ambulante, evidence: card Poxwalkers}]
  ja: [{text: 歩き膿疱の呪い, evidence: card Poxwalkers}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Poxwalkers”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Scrofuleux ».
    ja: ルール上の意味を持たないフレイバー語で、《ポクスウォーカー》の誘発型能力に付いている。

daemon-sword:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Daemon Sword, evidence: card Drach'Nyen}]
  fr: [{text: Épée-démon, evidence: card Drach'Nyen}]
  ja: [{text: 悪魔の剣, evidence: card Drach'Nyen}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Drach'Nyen”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Drach'Nyen ».
    ja: ルール上の意味を持たないフレイバー語で、《ドラクニィエン》の常在型能力に付いている。

deal-with-the-black-guardian:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Deal with the Black Guardian, evidence: card Vislor Turlough}]
  fr: [{text: Marché avec le Gardien Noir, evidence: card Vislor Turlough}]
  ja: [{text: ブラック・ガーディアンとの取引, evidence: card Vislor Turlough}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Vislor Turlough”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Vislor Turlough ».
    ja: ルール上の意味を持たないフレイバー語で、《ヴィスラー・ターロー》の誘発型能力に付いている。

death-frenzy:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Death Frenzy, evidence: card Termagant Swarm}]
  fr: [{text: Frénésie de mort, evidence: card Termagant Swarm}]
  ja: [{text: 死のフレンジー, evidence: card Termagant Swarm}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Termagant Swarm”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Nuée de termagants ».
    ja: ルール上の意味を持たないフレイバー語で、《ターマガント・スウォーム》の誘発型能力に付いている。

decimate:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Decimate, evidence: "card Legate Lanius, Caesar's Ace"}]
  fr: [{text: Décimation, evidence: "card Legate Lanius, Caesar's Ace"}]
  ja: [{text: 十分の一刑, evidence: "card Legate Lanius, Caesar's Ace"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Legate Lanius, Caesar's Ace”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Légat Lanius, champion de Caesar ».
    ja: ルール上の意味を持たないフレイバー語で、《シーザーの片腕、リガタス・ラニウス》の誘発型能力に付いている。

detonate:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Detonate, evidence: card Megaton's Fate}]
  fr: [{text: Détonation, evidence: card Megaton's Fate}]
  ja: [{text: 爆破する, evidence: card Megaton's Fate}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Megaton's Fate”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Destin de Megaton ».
    ja: ルール上の意味を持たないフレイバー語で、《メガトンの運命》のモードに付いている。

devastating-charge:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Devastating Charge, evidence: card Bloodcrusher of Khorne}]
  fr: [{text: Charge dévastatrice, evidence: card Bloodcrusher of Khorne}]
  ja: [{text: デヴァステーティング・チャージ, evidence: card Bloodcrusher of Khorne}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Bloodcrusher of Khorne”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Équarrisseur de Khorne ».
    ja: ルール上の意味を持たないフレイバー語で、《ブラッドクラッシャー・オヴ・コーン》の常在型能力に付いている。

devourer-of-souls:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Devourer of Souls, evidence: card Venomcrawler}]
  fr: [{text: Régénération infernale, evidence: card Venomcrawler}]
  ja: [{text: 魂を貪るもの, evidence: card Venomcrawler}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Venomcrawler”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Métaragne ».
    ja: ルール上の意味を持たないフレイバー語で、《ヴェノムクローラー》の誘発型能力に付いている。

devouring-monster:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Devouring Monster, evidence: card Haruspex}]
  fr: [{text: Monstre vorace, evidence: card Haruspex}]
  ja: [{text: 貪るモンスター, evidence: card Haruspex}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Haruspex”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Haruspex tyranide ».
    ja: ルール上の意味を持たないフレイバー語で、《ハルスペックス》の起動型能力に付いている。

disarm:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Disarm, evidence: card Megaton's Fate}]
  fr: [{text: Désarmement, evidence: card Megaton's Fate}]
  ja: [{text: 解体する, evidence: card Megaton's Fate}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Megaton's Fate”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Destin de Megaton ».
    ja: ルール上の意味を持たないフレイバー語で、《メガトンの運命》のモードに付いている。

drain-life:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Drain Life, evidence: card Shard of the Nightbringer}]
  fr: [{text: Drain de vie, evidence: card Shard of the Nightbringer}]
  ja: [{text: ドレインライフ, evidence: card Shard of the Nightbringer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Shard of the Nightbringer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Écharde du Nyctophore ».
    ja: ルール上の意味を持たないフレイバー語で、《夜をもたらすもののシャード》の誘発型能力に付いている。

dynastic-advisor:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Dynastic Advisor, evidence: card Plasmancer}]
  fr: [{text: Conseiller dynastique, evidence: card Plasmancer}]
  ja: [{text: 王朝の助言者, evidence: card Plasmancer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Plasmancer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Plasmancien ».
    ja: ルール上の意味を持たないフレイバー語で、《プラズマンサー》の誘発型能力に付いている。

dynastic-codes:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Dynastic Codes, evidence: card Triarch Praetorian}]
  fr: [{text: Codes dynastiques, evidence: card Triarch Praetorian}]
  ja: [{text: 王朝の戦闘様式, evidence: card Triarch Praetorian}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Triarch Praetorian”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Prétorien du Triarcat ».
    ja: ルール上の意味を持たないフレイバー語で、《トライアーク・プラエトリアン》の誘発型能力に付いている。

dynastic-command-node:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Dynastic Command Node, evidence: card Convergence of Dominion}]
  fr: [{text: Relais de commandement dynastique, evidence: card Convergence of Dominion}]
  ja: [{text: 王朝のコマンドノード, evidence: card Convergence of Dominion}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Convergence of Dominion”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Convergence de domination ».
    ja: ルール上の意味を持たないフレイバー語で、《結集せし支配碑》の常在型能力に付いている。

echo-of-the-first-murder:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Echo of the First Murder, evidence: card Drach'Nyen}]
  fr: [{text: Écho du premier meurtre, evidence: card Drach'Nyen}]
  ja: [{text: 第一の殺人の残響, evidence: card Drach'Nyen}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Drach'Nyen”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Drach'Nyen ».
    ja: ルール上の意味を持たないフレイバー語で、《ドラクニィエン》の誘発型能力に付いている。

ed-e-my-love:
  kind: Keyword
  rules: [207.2d]
  en: [{text: ED-E My Love, evidence: "card ED-E, Lonesome Eyebot"}]
  fr: [{text: ED-E mon amour, evidence: "card ED-E, Lonesome Eyebot"}]
  ja: [{text: いとしのED-E, evidence: "card ED-E, Lonesome Eyebot"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “ED-E, Lonesome Eyebot”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « ED-E, Eyebot solitaire ».
    ja: ルール上の意味を持たないフレイバー語で、《孤独なアイボット、ED-E》の誘発型能力に付いている。

elite-troops:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Elite Troops, evidence: card Sautekh Immortal}]
  fr: [{text: Troupes d'élite, evidence: card Sautekh Immortal}]
  ja: [{text: 精鋭兵, evidence: card Sautekh Immortal}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Sautekh Immortal”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Immortel Sautekh ».
    ja: ルール上の意味を持たないフレイバー語で、《ソーテク・イモータル》の常在型能力に付いている。

endless-swarm:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Endless Swarm, evidence: card Hormagaunt Horde}]
  fr: [{text: Essaim infini, evidence: card Hormagaunt Horde}]
  ja: [{text: 無尽蔵の大群, evidence: card Hormagaunt Horde}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Hormagaunt Horde”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Horde de hormagaunts ».
    ja: ルール上の意味を持たないフレイバー語で、《ホーマゴーントの大群》の誘発型能力に付いている。

endurant:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Endurant, evidence: card Arco-Flagellant}]
  fr: [{text: Endurant, evidence: card Arco-Flagellant}]
  ja: [{text: エンデュラント, evidence: card Arco-Flagellant}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Arco-Flagellant”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Arco-flagellant ».
    ja: ルール上の意味を持たないフレイバー語で、《特級贖罪者》の起動型能力に付いている。

enmitic-exterminator:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Enmitic Exterminator, evidence: card Lokhust Heavy Destroyer}]
  fr: [{text: Exterminateur d'hostiles, evidence: card Lokhust Heavy Destroyer}]
  ja: [{text: エンミティック・エクスターミネイター, evidence: card Lokhust Heavy Destroyer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Lokhust Heavy Destroyer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Destroyer lourd Lokhust ».
    ja: ルール上の意味を持たないフレイバー語で、《ローカスト・ヘヴィ・デストロイヤー》の誘発型能力に付いている。

eternity-gate:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Eternity Gate, evidence: card Necron Monolith}]
  fr: [{text: Portail d'Éternité, evidence: card Necron Monolith}]
  ja: [{text: 永久の門, evidence: card Necron Monolith}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Necron Monolith”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Monolithe nécron ».
    ja: ルール上の意味を持たないフレイバー語で、《ネクロン・モノリス》の誘発型能力に付いている。

executioner-round:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Executioner Round, evidence: card Primaris Eliminator}]
  fr: [{text: Balle Executioner, evidence: card Primaris Eliminator}]
  ja: [{text: エクスキューショナー弾, evidence: card Primaris Eliminator}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Primaris Eliminator”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Eliminator Primaris ».
    ja: ルール上の意味を持たないフレイバー語で、《プライマリス・エリミネイター》のモードに付いている。

exile-cannon:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Exile Cannon, evidence: card Canoptek Tomb Sentinel}]
  fr: [{text: Canon d'exil, evidence: card Canoptek Tomb Sentinel}]
  ja: [{text: エグザイルキャノン, evidence: card Canoptek Tomb Sentinel}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Canoptek Tomb Sentinel”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Sentinelles des nécropoles Canoptek ».
    ja: ルール上の意味を持たないフレイバー語で、《カノプテック・トゥーム・センチネル》の誘発型能力に付いている。

exterminate:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Exterminate!, evidence: card Dalek Drone}]
  fr: [{text: Exterminer, evidence: card Dalek Drone}]
  ja: [{text: 抹殺せよ！, evidence: card Dalek Drone}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Dalek Drone”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Drone dalek ».
    ja: ルール上の意味を持たないフレイバー語で、《ダーレクのドローン》の誘発型能力に付いている。

fabricator-claw-array:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Fabricator Claw Array, evidence: card Canoptek Spyder}]
  fr: [{text: Panoplie de pinces, evidence: card Canoptek Spyder}]
  ja: [{text: 製造者の爪, evidence: card Canoptek Spyder}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Canoptek Spyder”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Arachnyde Canoptek ».
    ja: ルール上の意味を持たないフレイバー語で、《カノプテック・スパイダー》の誘発型能力に付いている。

fallen-warrior:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Fallen Warrior, evidence: card Redemptor Dreadnought}]
  fr: [{text: Guerrier défunt, evidence: card Redemptor Dreadnought}]
  ja: [{text: 堕ちたる戦士, evidence: card Redemptor Dreadnought}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Redemptor Dreadnought”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Dreadnought Redemptor ».
    ja: ルール上の意味を持たないフレイバー語で、《リデンプター・ドレッドノート》の常在型能力に付いている。

fancy-lads-snack-cakes:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Fancy Lads Snack Cakes, evidence: card Survivor's Med Kit}]
  fr: [{text: Biscuits Fancy Lads, evidence: card Survivor's Med Kit}]
  ja: [{text: ファンシーラッドスナックケーキ, evidence: card Survivor's Med Kit}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Survivor's Med Kit”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Médikit du survivant ».
    ja: ルール上の意味を持たないフレイバー語で、《救急キット》のモードに付いている。

fast-healing:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Fast Healing, evidence: card Old One Eye}]
  fr: [{text: Guérison rapide, evidence: card Old One Eye}]
  ja: [{text: 高速回復, evidence: card Old One Eye}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Old One Eye”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Le Vieux Borgne ».
    ja: ルール上の意味を持たないフレイバー語で、《オールド・ワン・アイ》の誘発型能力に付いている。

feeder-mandibles:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Feeder Mandibles, evidence: card Canoptek Scarab Swarm}]
  fr: [{text: Mandibules, evidence: card Canoptek Scarab Swarm}]
  ja: [{text: 分解者の顎, evidence: card Canoptek Scarab Swarm}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Canoptek Scarab Swarm”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Nuée de scarabées Canoptek ».
    ja: ルール上の意味を持たないフレイバー語で、《カノプテック・スカラベ・スウォーム》の誘発型能力に付いている。

field-reprogramming:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Field Reprogramming, evidence: card Cybernetica Datasmith}]
  fr: [{text: Reprogrammation de terrain, evidence: card Cybernetica Datasmith}]
  ja: [{text: 戦場リプログラミング, evidence: card Cybernetica Datasmith}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Cybernetica Datasmith”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Compilateur cybernétique ».
    ja: ルール上の意味を持たないフレイバー語で、《サイバネティカ・データスミス》の起動型能力に付いている。

fire-of-tzeentch:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Fire of Tzeentch, evidence: card Exalted Flamer of Tzeentch}]
  fr: [{text: Feu de Tzeentch, evidence: card Exalted Flamer of Tzeentch}]
  ja: [{text: ティーンチの炎, evidence: card Exalted Flamer of Tzeentch}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードの誘発型能力に付いている。

first-contact:
  kind: Keyword
  rules: [207.2d]
  en: [{text: First Contact, evidence: card Overseer of Vault 76}]
  fr: [{text: Premier contact, evidence: card Overseer of Vault 76}]
  ja: [{text: ファースト・コンタクト, evidence: card Overseer of Vault 76}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Overseer of Vault 76”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Superviseur de l'Abri 76 ».
    ja: ルール上の意味を持たないフレイバー語で、《Vault 76の監督官》の誘発型能力に付いている。

flesh-flayer:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Flesh Flayer, evidence: card Flayed One}]
  fr: [{text: Dépeceur de chair, evidence: card Flayed One}]
  ja: [{text: 肉を剥ぐもの, evidence: card Flayed One}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Flayed One”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Dépeceur ».
    ja: ルール上の意味を持たないフレイバー語で、《フレイド・ワン》の誘発型能力に付いている。

flesh-hooks:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Flesh Hooks, evidence: "card Deathleaper, Terror Weapon"}]
  fr: [{text: Crochets de chair, evidence: "card Deathleaper, Terror Weapon"}]
  ja: [{text: 肉フック, evidence: "card Deathleaper, Terror Weapon"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Deathleaper, Terror Weapon”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Mort subite, arme de terreur ».
    ja: ルール上の意味を持たないフレイバー語で、《恐怖の武器、デスリーパー》の常在型能力に付いている。

for-auld-lang-syne:
  kind: Keyword
  rules: [207.2d]
  en: [{text: For Auld Lang Syne, evidence: card Arcade Gannon}]
  fr: [{text: For Auld Lang Syne, evidence: card Arcade Gannon}]
  ja: [{text: 久しき昔のために, evidence: card Arcade Gannon}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Arcade Gannon”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Arcade Gannon ».
    ja: ルール上の意味を持たないフレイバー語で、《アルケイド・ギャノン》の常在型能力に付いている。

frenzied-metabolism:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Frenzied Metabolism, evidence: card Hierophant Bio-Titan}]
  fr: [{text: Métabolisme frénétique, evidence: card Hierophant Bio-Titan}]
  ja: [{text: 代謝暴走, evidence: card Hierophant Bio-Titan}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Hierophant Bio-Titan”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Bio-titan Hiérophante ».
    ja: ルール上の意味を持たないフレイバー語で、《バイオタイタンの司祭》の常在型能力に付いている。

frenzied-rampage:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Frenzied Rampage, evidence: card Knight Rampager}]
  fr: [{text: Carnage frénétique, evidence: card Knight Rampager}]
  ja: [{text: 狂気の蹂躙, evidence: card Knight Rampager}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Knight Rampager”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Chevalier Saccageur ».
    ja: ルール上の意味を持たないフレイバー語で、《ナイト・ランペイジャー》の誘発型能力に付いている。

gae-bolg:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Gae Bolg, evidence: card Dragoon's Lance}]
  fr: [{text: Gae Bolg, evidence: card Dragoon's Lance}]
  ja: [{text: ゲイボルグ, evidence: card Dragoon's Lance}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Dragoon's Lance”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Lance de chevalier dragon ».
    ja: ルール上の意味を持たないフレイバー語で、《「竜騎士」の両手槍》の起動型能力に付いている。

gatling-blaster:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Gatling Blaster, evidence: card Reaver Titan}]
  fr: [{text: Éclateur Gatling, evidence: card Reaver Titan}]
  ja: [{text: ガトリングブラスター, evidence: card Reaver Titan}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Reaver Titan”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Titan Reaver ».
    ja: ルール上の意味を持たないフレイバー語で、《リーヴァー・タイタン》の誘発型能力に付いている。

genestealers-kiss:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Genestealer's Kiss, evidence: card Genestealer Patriarch}]
  fr: [{text: Baiser du Genestealer, evidence: card Genestealer Patriarch}]
  ja: [{text: ジーンスティーラーの接吻, evidence: card Genestealer Patriarch}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Genestealer Patriarch”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Patriarche Genestealer ».
    ja: ルール上の意味を持たないフレイバー語で、《ジーンスティーラー・パトリアーク》の誘発型能力に付いている。

genomic-enhancement:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Genomic Enhancement, evidence: card Biophagus}]
  fr: [{text: Amélioration génomique, evidence: card Biophagus}]
  ja: [{text: ゲノム強化, evidence: card Biophagus}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Biophagus”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Biophagus ».
    ja: ルール上の意味を持たないフレイバー語で、《バイオファガス》の起動型能力に付いている。

gift-of-chaos:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Gift of Chaos, evidence: card Dark Apostle}]
  fr: [{text: Don du Chaos, evidence: card Dark Apostle}]
  ja: [{text: 渾沌の恩恵, evidence: card Dark Apostle}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Dark Apostle”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Apôtre noir ».
    ja: ルール上の意味を持たないフレイバー語で、《ダークアポスル》の起動型能力に付いている。

glory-of-battle:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Glory of Battle, evidence: "card Strax, Sontaran Nurse"}]
  fr: [{text: Gloire de la bataille, evidence: "card Strax, Sontaran Nurse"}]
  ja: [{text: 戦いの誉れ, evidence: "card Strax, Sontaran Nurse"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Strax, Sontaran Nurse”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Strax, infirmier sontaran ».
    ja: ルール上の意味を持たないフレイバー語で、《ソンターランの看護師、ストラックス》の誘発型能力に付いている。

grand-strategist:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Grand Strategist, evidence: card Imotekh the Stormlord}]
  fr: [{text: Grand stratège, evidence: model}]
  ja: [{text: 大戦略家, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Imotekh the Stormlord”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Imotekh the Stormlord ».
    ja: ルール上の意味を持たないフレイバー語で、《Imotekh the Stormlord》の誘発型能力に付いている。

grav-cannon:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Grav-cannon, evidence: card Space Marine Devastator}]
  fr: [{text: Canon à gravitons, evidence: card Space Marine Devastator}]
  ja: [{text: グラヴキャノン, evidence: card Space Marine Devastator}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Space Marine Devastator”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Space Marine Devastator ».
    ja: ルール上の意味を持たないフレイバー語で、《スペースマリーン・デヴァステイター》の誘発型能力に付いている。

grenades:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Grenades!, evidence: "card Strax, Sontaran Nurse"}]
  fr: [{text: Grenades, evidence: "card Strax, Sontaran Nurse"}]
  ja: [{text: 手榴弾だ！, evidence: "card Strax, Sontaran Nurse"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Strax, Sontaran Nurse”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Strax, infirmier sontaran ».
    ja: ルール上の意味を持たないフレイバー語で、《ソンターランの看護師、ストラックス》の起動型能力に付いている。

guardian-protocols:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Guardian Protocols, evidence: card Lychguard}]
  fr: [{text: Protocoles d'escorte, evidence: card Lychguard}]
  ja: [{text: ガーディアン・プロトコル, evidence: card Lychguard}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Lychguard”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Factionnaire ».
    ja: ルール上の意味を持たないフレイバー語で、《リッチーガード》の起動型能力に付いている。

hagneia:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Hagneia, evidence: card Sage's Nouliths}]
  fr: [{text: Hagneia, evidence: card Sage's Nouliths}]
  ja: [{text: ハグネイア, evidence: card Sage's Nouliths}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Sage's Nouliths”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Noulithes de sage ».
    ja: ルール上の意味を持たないフレイバー語で、《「賢者」の賢具》の起動型能力に付いている。

harbinger-of-despair:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Harbinger of Despair, evidence: card Psychomancer}]
  fr: [{text: Émissaire du désespoir, evidence: card Psychomancer}]
  ja: [{text: 絶望の先触れ, evidence: card Psychomancer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Psychomancer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Psychomancien ».
    ja: ルール上の意味を持たないフレイバー語で、《サイコマンサー》の誘発型能力に付いている。

healing-tears:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Healing Tears, evidence: "card Celestine, the Living Saint"}]
  fr: [{text: Larmes guérisseuses, evidence: "card Celestine, the Living Saint"}]
  ja: [{text: 癒しの涙, evidence: "card Celestine, the Living Saint"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Celestine, the Living Saint”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Célestine, la Sainte vivante ».
    ja: ルール上の意味を持たないフレイバー語で、《生ける聖人、セレスティン》の誘発型能力に付いている。

heavy-power-hammer:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Heavy Power Hammer, evidence: card Aberrant}]
  fr: [{text: Marteau énergétique lourd, evidence: card Aberrant}]
  ja: [{text: ヘヴィパワーハンマー, evidence: card Aberrant}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Aberrant”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Aberrant ».
    ja: ルール上の意味を持たないフレイバー語で、《アベラント》の誘発型能力に付いている。

heavy-rock-cutter:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Heavy Rock Cutter, evidence: card Acolyte Hybrid}]
  fr: [{text: Cisaille lourde, evidence: card Acolyte Hybrid}]
  ja: [{text: ヘヴィロックカッター, evidence: card Acolyte Hybrid}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Acolyte Hybrid”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Hybride acolyte ».
    ja: ルール上の意味を持たないフレイバー語で、《アコライト・ハイブリッド》の誘発型能力に付いている。

hire-a-mercenary:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Hire a Mercenary, evidence: card Black Market Connections}]
  fr: [{text: Engager un mercenaire, evidence: card Black Market Connections}]
  ja: [{text: 傭兵を雇う, evidence: card Black Market Connections}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードのモードに付いている。

history-teacher:
  kind: Keyword
  rules: [207.2d]
  en: [{text: History Teacher, evidence: card Barbara Wright}]
  fr: [{text: Professeur d'histoire, evidence: card Barbara Wright}]
  ja: [{text: 歴史の先生, evidence: card Barbara Wright}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Barbara Wright”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Barbara Wright ».
    ja: ルール上の意味を持たないフレイバー語で、《バーバラ・ライト》の常在型能力に付いている。

how-civil-of-you:
  kind: Keyword
  rules: [207.2d]
  en: [{text: How Civil of You, evidence: card The Second Doctor}]
  fr: [{text: Très aimable à vous, evidence: card The Second Doctor}]
  ja: [{text: 見上げた文明人, evidence: card The Second Doctor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Second Doctor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Le Deuxième Docteur ».
    ja: ルール上の意味を持たないフレイバー語で、《２代目ドクター》の誘発型能力に付いている。

hunt-for-heresy:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Hunt for Heresy, evidence: card Inquisitor Greyfax}]
  fr: [{text: Chasse à l'hérésie, evidence: model}]
  ja: [{text: 異端狩り, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Inquisitor Greyfax”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Inquisitor Greyfax ».
    ja: ルール上の意味を持たないフレイバー語で、《Inquisitor Greyfax》の起動型能力に付いている。

hunters-for-hire:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Hunters for Hire, evidence: "card Duchess, Wayward Tavernkeep"}]
  fr: [{text: Chasseurs à gages, evidence: "card Duchess, Wayward Tavernkeep"}]
  ja: [{text: 雇われハンター, evidence: "card Duchess, Wayward Tavernkeep"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Duchess, Wayward Tavernkeep”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Duchesse, barmaid insoumise ».
    ja: ルール上の意味を持たないフレイバー語で、《ウェイワードの主人、ダッチェス》の誘発型能力に付いている。

hyperfrag-round:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Hyperfrag Round, evidence: card Primaris Eliminator}]
  fr: [{text: Balle Hyperfrag, evidence: card Primaris Eliminator}]
  ja: [{text: ハイパーフラグ弾, evidence: card Primaris Eliminator}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Primaris Eliminator”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Eliminator Primaris ».
    ja: ルール上の意味を持たないフレイバー語で、《プライマリス・エリミネイター》のモードに付いている。

hyperphase-threshers:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Hyperphase Threshers, evidence: card Skorpekh Destroyer}]
  fr: [{text: Fauchons d'hyperphase, evidence: card Skorpekh Destroyer}]
  ja: [{text: ハイパーフェイズ・スレッシャー, evidence: card Skorpekh Destroyer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Skorpekh Destroyer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Destroyer Skorpekh ».
    ja: ルール上の意味を持たないフレイバー語で、《スコーペク・デストロイヤー》の誘発型能力に付いている。

hypertoxic-miasma:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Hypertoxic Miasma, evidence: card Toxicrene}]
  fr: [{text: Miasmes hypertoxiques, evidence: card Toxicrene}]
  ja: [{text: 猛毒瘴気, evidence: card Toxicrene}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Toxicrene”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Toxicrene ».
    ja: ルール上の意味を持たないフレイバー語で、《トキシクレイン》の常在型能力に付いている。

i-am-talking:
  kind: Keyword
  rules: [207.2d]
  en: [{text: I. AM. TALKING!, evidence: card The Eleventh Doctor}]
  fr: [{text: JE. VOUS. PARLE, evidence: card The Eleventh Doctor}]
  ja: [{text: 今話してるのはこの僕だ！, evidence: card The Eleventh Doctor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Eleventh Doctor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Le Onzième Docteur ».
    ja: ルール上の意味を持たないフレイバー語で、《11代目ドクター》の誘発型能力に付いている。

impossible-girl:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Impossible Girl, evidence: card Clara Oswald}]
  fr: [{text: Fille impossible, evidence: card Clara Oswald}]
  ja: [{text: ありえない女の子, evidence: card Clara Oswald}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Clara Oswald”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Clara Oswald ».
    ja: ルール上の意味を持たないフレイバー語で、《クララ・オズワルド》の常在型能力に付いている。

inquisition-agents:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Inquisition Agents, evidence: card Inquisitorial Rosette}]
  fr: [{text: Agents de l'Inquisition, evidence: card Inquisitorial Rosette}]
  ja: [{text: 異端審問庁の工作員, evidence: card Inquisitorial Rosette}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Inquisitorial Rosette”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Rosette inquisitoriale ».
    ja: ルール上の意味を持たないフレイバー語で、《異端審問官の勲章》の誘発型能力に付いている。

into-the-tardis:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Into the TARDIS, evidence: card The Ninth Doctor}]
  fr: [{text: Dans le TARDIS, evidence: card The Ninth Doctor}]
  ja: [{text: ターディスの中へ, evidence: card The Ninth Doctor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Ninth Doctor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Le Neuvième Docteur ».
    ja: ルール上の意味を持たないフレイバー語で、《９代目ドクター》の誘発型能力に付いている。

invasion-beams:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Invasion Beams, evidence: card Night Scythe}]
  fr: [{text: Faisceaux d'invasion, evidence: card Night Scythe}]
  ja: [{text: インヴェイジョン・ビーム, evidence: card Night Scythe}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードの誘発型能力に付いている。

jast:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Jast, evidence: card Cult of Skaro}]
  fr: [{text: Jast, evidence: card Cult of Skaro}]
  ja: [{text: ジャスト, evidence: card Cult of Skaro}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Cult of Skaro”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Culte de Skaro ».
    ja: ルール上の意味を持たないフレイバー語で、《スカロの集団》のモードに付いている。

jolly-gutpipes:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Jolly Gutpipes, evidence: card Sloppity Bilepiper}]
  fr: [{text: Cornepanse entraînante, evidence: card Sloppity Bilepiper}]
  ja: [{text: 愉快なはらわたのパイプ, evidence: card Sloppity Bilepiper}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Sloppity Bilepiper”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Sloppity Bilepiper ».
    ja: ルール上の意味を持たないフレイバー語で、《スロッピティ・バイルパイパー》の起動型能力に付いている。

jump:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Jump, evidence: card Freya Crescent}]
  fr: [{text: Saut, evidence: card Freya Crescent}]
  ja: [{text: ジャンプ, evidence: card Freya Crescent}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Freya Crescent”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Freyja, chevalier dragon de Bloumécia ».
    ja: ルール上の意味を持たないフレイバー語で、《ブルメシアの竜騎士、フライヤ》の常在型能力に付いている。

leading-from-the-front:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Leading from the Front, evidence: card Commissar Severina Raine}]
  fr: [{text: Officier de ligne, evidence: card Commissar Severina Raine}]
  ja: [{text: 先陣指揮, evidence: card Commissar Severina Raine}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Commissar Severina Raine”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Commissaire Severina Raine ».
    ja: ルール上の意味を持たないフレイバー語で、《コミッサー・セヴェリナ・レイン》の誘発型能力に付いている。

locus-of-slaanesh:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Locus of Slaanesh, evidence: card Herald of Slaanesh}]
  fr: [{text: Privilège de Slaanesh, evidence: card Herald of Slaanesh}]
  ja: [{text: ローカス・オヴ・スラーネッシュ, evidence: card Herald of Slaanesh}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Herald of Slaanesh”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Héraut de Slaanesh ».
    ja: ルール上の意味を持たないフレイバー語で、《ヘラルド・オヴ・スラーネッシュ》の常在型能力に付いている。

look-to-the-stars:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Look to the Stars, evidence: card Wilfred Mott}]
  fr: [{text: Observer les étoiles, evidence: card Wilfred Mott}]
  ja: [{text: 星を見よ, evidence: card Wilfred Mott}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Wilfred Mott”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Wilfred Mott ».
    ja: ルール上の意味を持たないフレイバー語で、《ウィルフレッド・モット》の誘発型能力に付いている。

lord-of-chaos:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Lord of Chaos, evidence: card Chaos Terminator Lord}]
  fr: [{text: Seigneur du Chaos, evidence: card Chaos Terminator Lord}]
  ja: [{text: 渾沌の魔将, evidence: card Chaos Terminator Lord}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Chaos Terminator Lord”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Seigneur du Chaos Terminator ».
    ja: ルール上の意味を持たないフレイバー語で、《ケイオス・ターミネイター・ロード》の誘発型能力に付いている。

lord-of-the-pyrrhian-legions:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Lord of the Pyrrhian Legions, evidence: card Anrakyr the Traveller}]
  fr: [{text: Seigneur des Légions de Pyrrhia, evidence: card Anrakyr the Traveller}]
  ja: [{text: ピリヤン兵団長, evidence: card Anrakyr the Traveller}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Anrakyr the Traveller”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Anrakyr le Voyageur ».
    ja: ルール上の意味を持たないフレイバー語で、《放浪者、アンラキール》の誘発型能力に付いている。

lord-of-torment:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Lord of Torment, evidence: "card Be'lakor, the Dark Master"}]
  fr: [{text: Seigneur du tourment, evidence: model}]
  ja: [{text: 責め苦の王, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Be'lakor, the Dark Master”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Be'lakor, the Dark Master ».
    ja: ルール上の意味を持たないフレイバー語で、《Be'lakor, the Dark Master》の誘発型能力に付いている。

low-gravity:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Low Gravity, evidence: card The Moonbase}]
  fr: [{text: Faible gravité, evidence: card The Moonbase}]
  ja: [{text: 低重力, evidence: card The Moonbase}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “The Moonbase”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « La base lunaire ».
    ja: ルール上の意味を持たないフレイバー語で、《ムーンベース》の常在型能力に付いている。

make-them-pay:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Make Them Pay, evidence: "card The Master, Gallifrey's End"}]
  fr: [{text: Les faire payer, evidence: "card The Master, Gallifrey's End"}]
  ja: [{text: 奴らに償わせろ, evidence: "card The Master, Gallifrey's End"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Master, Gallifrey's End”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Le Maître, crépuscule de Gallifrey ».
    ja: ルール上の意味を持たないフレイバー語で、《ギャリフレイの終焉、マスター》の誘発型能力に付いている。

mark-of-chaos-ascendant:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Mark of Chaos Ascendant, evidence: card Abaddon the Despoiler}]
  fr: [{text: Marque du Chaos ascendant, evidence: model}]
  ja: [{text: 昇りゆく渾沌の印, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Abaddon the Despoiler”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Abaddon the Despoiler ».
    ja: ルール上の意味を持たないフレイバー語で、《Abaddon the Despoiler》の常在型能力に付いている。

martyrdom:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Martyrdom, evidence: card Sister Repentia}]
  fr: [{text: Martyre, evidence: card Sister Repentia}]
  ja: [{text: 殉死, evidence: card Sister Repentia}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Sister Repentia”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Sœur Repentia ».
    ja: ルール上の意味を持たないフレイバー語で、《シスター・リペンティア》の誘発型能力に付いている。

master-of-machines:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Master of Machines, evidence: card Belisarius Cawl}]
  fr: [{text: Maître des machines, evidence: card Belisarius Cawl}]
  ja: [{text: マスター・オブ・マシーン, evidence: card Belisarius Cawl}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Belisarius Cawl”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Belisarius Cawl ».
    ja: ルール上の意味を持たないフレイバー語で、《ベリサリウス・カウル》の起動型能力に付いている。

master-tactician:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Master Tactician, evidence: card Marneus Calgar}]
  fr: [{text: Maître tacticien, evidence: model}]
  ja: [{text: 戦術の達人, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Marneus Calgar”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Marneus Calgar ».
    ja: ルール上の意味を持たないフレイバー語で、《Marneus Calgar》の誘発型能力に付いている。

matter-absorption:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Matter Absorption, evidence: card Shard of the Void Dragon}]
  fr: [{text: Absorption de matière, evidence: card Shard of the Void Dragon}]
  ja: [{text: 物質吸収, evidence: card Shard of the Void Dragon}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Shard of the Void Dragon”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Écharde du Dragon du Néant ».
    ja: ルール上の意味を持たないフレイバー語で、《虚ろの竜のシャード》の誘発型能力に付いている。

medicus-ministorum:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Medicus Ministorum, evidence: card Sister Hospitaller}]
  fr: [{text: Medicus Ministorum, evidence: card Sister Hospitaller}]
  ja: [{text: 宗務局医療聖具, evidence: card Sister Hospitaller}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Sister Hospitaller”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Sœur hospitalière ».
    ja: ルール上の意味を持たないフレイバー語で、《シスター・ホスピタラー》の誘発型能力に付いている。

meet-in-reverse:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Meet in Reverse, evidence: card River Song}]
  fr: [{text: Rencontre à rebours, evidence: card River Song}]
  ja: [{text: 逆行の出会い, evidence: card River Song}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “River Song”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « River Song ».
    ja: ルール上の意味を持たないフレイバー語で、《リヴァー・ソング》の常在型能力に付いている。

midnight-entity:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Midnight Entity, evidence: card Midnight Crusader Shuttle}]
  fr: [{text: Entité de Minuit, evidence: card Midnight Crusader Shuttle}]
  ja: [{text: ミッドナイトの生命体, evidence: card Midnight Crusader Shuttle}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Midnight Crusader Shuttle”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Navette touristique de Minuit ».
    ja: ルール上の意味を持たないフレイバー語で、《ミッドナイト・クルセイダー・シャトル》の誘発型能力に付いている。

mold-earth:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Mold Earth, evidence: card Deep Gnome Terramancer}]
  fr: [{text: Façonnage de la terre, evidence: card Deep Gnome Terramancer}]
  ja: [{text: モールド・アース, evidence: card Deep Gnome Terramancer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Deep Gnome Terramancer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Gnome des profondeurs terramancien ».
    ja: ルール上の意味を持たないフレイバー語で、《ディープ・ノームの地形術師》の誘発型能力に付いている。

multi-threat-eliminator:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Multi-threat Eliminator, evidence: card Hexmark Destroyer}]
  fr: [{text: Éliminateur de menaces multiples, evidence: card Hexmark Destroyer}]
  ja: [{text: マルチスレット・エリミネイター, evidence: card Hexmark Destroyer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Hexmark Destroyer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Destroyer Hexmark ».
    ja: ルール上の意味を持たないフレイバー語で、《ヘックスマーク・デストロイヤー》の常在型能力に付いている。

murasame:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Murasame, evidence: card Samurai's Katana}]
  fr: [{text: Murasame, evidence: card Samurai's Katana}]
  ja: [{text: 村雨, evidence: card Samurai's Katana}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Samurai's Katana”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Katana de samouraï ».
    ja: ルール上の意味を持たないフレイバー語で、《「侍」の刀》の起動型能力に付いている。

my-will-be-done:
  kind: Keyword
  rules: [207.2d]
  en: [{text: My Will Be Done, evidence: "card Szarekh, the Silent King"}]
  fr: [{text: Que ma volonté soit faite, evidence: model}]
  ja: [{text: 我が意を為せ, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Szarekh, the Silent King”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Szarekh, the Silent King ».
    ja: ルール上の意味を持たないフレイバー語で、《Szarekh, the Silent King》の誘発型能力に付いている。

negative:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Negative, evidence: "card K-9, Mark I"}]
  fr: [{text: Négatif, evidence: "card K-9, Mark I"}]
  ja: [{text: ちがいます, evidence: "card K-9, Mark I"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “K-9, Mark I”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « K-9, Mark I ».
    ja: ルール上の意味を持たないフレイバー語で、《K-9 マークI型》の常在型能力に付いている。

neurotraumal-rod:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Neurotraumal Rod, evidence: card Genestealer Locus}]
  fr: [{text: Bâton neurotraumatique, evidence: card Genestealer Locus}]
  ja: [{text: 神経損傷杖, evidence: card Genestealer Locus}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Genestealer Locus”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Locus Genestealer ».
    ja: ルール上の意味を持たないフレイバー語で、《ジーンスティーラー・ローカス》の誘発型能力に付いている。

nitro-9:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Nitro-9, evidence: "card Ace, Fearless Rebel"}]
  fr: [{text: Nitro-9, evidence: "card Ace, Fearless Rebel"}]
  ja: [{text: ニトロ９, evidence: "card Ace, Fearless Rebel"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Ace, Fearless Rebel”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Ace, rebelle intrépide ».
    ja: ルール上の意味を持たないフレイバー語で、《恐れなき反逆者、エース》の誘発型能力に付いている。

one-for-my-baby:
  kind: Keyword
  rules: [207.2d]
  en: [{text: One for My Baby, evidence: "card Craig Boone, Novac Guard"}]
  fr: [{text: One for My Baby, evidence: "card Craig Boone, Novac Guard"}]
  ja: [{text: 子供のためにも, evidence: "card Craig Boone, Novac Guard"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Craig Boone, Novac Guard”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Craig Boone, garde de Novac ».
    ja: ルール上の意味を持たないフレイバー語で、《ノバックの守衛、クレイグ・ブーン》の誘発型能力に付いている。

parallel-universe:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Parallel Universe, evidence: card Time Beetle}]
  fr: [{text: Univers parallèle, evidence: card Time Beetle}]
  ja: [{text: 並行世界, evidence: card Time Beetle}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Time Beetle”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Scarabée du Temps ».
    ja: ルール上の意味を持たないフレイバー語で、《タイムビートル》の誘発型能力に付いている。

peaceful-coexistence:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Peaceful Coexistence, evidence: card The Fifth Doctor}]
  fr: [{text: Coexistence pacifique, evidence: card The Fifth Doctor}]
  ja: [{text: 平和的共存, evidence: card The Fifth Doctor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Fifth Doctor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Le Cinquième Docteur ».
    ja: ルール上の意味を持たないフレイバー語で、《５代目ドクター》の誘発型能力に付いている。

phaeron:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Phaeron, evidence: card Imotekh the Stormlord}]
  fr: [{text: Phaëron, evidence: model}]
  ja: [{text: ファエロン, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Imotekh the Stormlord”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Imotekh the Stormlord ».
    ja: ルール上の意味を持たないフレイバー語で、《Imotekh the Stormlord》の誘発型能力に付いている。

phalanx-commander:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Phalanx Commander, evidence: card Royal Warden}]
  fr: [{text: Commandant de phalanges, evidence: card Royal Warden}]
  ja: [{text: ファランクス・コマンダー, evidence: card Royal Warden}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Royal Warden”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Garde royal ».
    ja: ルール上の意味を持たないフレイバー語で、《ロイヤルワーデン》の誘発型能力に付いている。

pheromone-trail:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Pheromone Trail, evidence: card Lictor}]
  fr: [{text: Traînée de phéromones, evidence: card Lictor}]
  ja: [{text: フェロモンの道標, evidence: card Lictor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Lictor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Lictor ».
    ja: ルール上の意味を持たないフレイバー語で、《リクター》の誘発型能力に付いている。

pick-a-perk:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Pick a Perk, evidence: card Pip-Boy 3000}]
  fr: [{text: Choisir une aptitude, evidence: card Pip-Boy 3000}]
  ja: [{text: パーク獲得, evidence: card Pip-Boy 3000}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Pip-Boy 3000”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Pip-Boy 3000 ».
    ja: ルール上の意味を持たないフレイバー語で、《ピップボーイ3000》のモードに付いている。

plasma-incinerator:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Plasma Incinerator, evidence: card Redemptor Dreadnought}]
  fr: [{text: Incinérateur à plasma, evidence: card Redemptor Dreadnought}]
  ja: [{text: プラズマインシネレイター, evidence: card Redemptor Dreadnought}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Redemptor Dreadnought”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Dreadnought Redemptor ».
    ja: ルール上の意味を持たないフレイバー語で、《リデンプター・ドレッドノート》の誘発型能力に付いている。

polymorphine:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Polymorphine, evidence: card Callidus Assassin}]
  fr: [{text: Polymorphine, evidence: card Callidus Assassin}]
  ja: [{text: 変身薬, evidence: card Callidus Assassin}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Callidus Assassin”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Assassin Callidus ».
    ja: ルール上の意味を持たないフレイバー語で、《キャリダス・アサシン》の常在型能力に付いている。

praesidium-protectiva:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Praesidium Protectiva, evidence: card Triumph of Saint Katherine}]
  fr: [{text: Praesidium Protectiva, evidence: card Triumph of Saint Katherine}]
  ja: [{text: 聖骸保護執行会, evidence: card Triumph of Saint Katherine}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Triumph of Saint Katherine”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Triomphe de Sainte-Katherine ».
    ja: ルール上の意味を持たないフレイバー語で、《聖カトリーヌの凱旋》の誘発型能力に付いている。

praise-him:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Praise Him, evidence: card Hotel of Fears}]
  fr: [{text: Gloire à lui, evidence: card Hotel of Fears}]
  ja: [{text: 彼を称えよ, evidence: card Hotel of Fears}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードの誘発型能力に付いている。

primarch-of-the-death-guard:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Primarch of the Death Guard, evidence: "card Mortarion, Daemon Primarch"}]
  fr: [{text: Primarque de la Death Guard, evidence: "card Mortarion, Daemon Primarch"}]
  ja: [{text: デスガードの総主長, evidence: "card Mortarion, Daemon Primarch"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Mortarion, Daemon Primarch”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Mortarion, Primarque démon ».
    ja: ルール上の意味を持たないフレイバー語で、《総魔長、モータリオン》の誘発型能力に付いている。

prince-of-chaos:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Prince of Chaos, evidence: "card Be'lakor, the Dark Master"}]
  fr: [{text: Prince du Chaos, evidence: model}]
  ja: [{text: 渾沌の君主, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Be'lakor, the Dark Master”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Be'lakor, the Dark Master ».
    ja: ルール上の意味を持たないフレイバー語で、《Be'lakor, the Dark Master》の誘発型能力に付いている。

prismatic-gallery:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Prismatic Gallery, evidence: card Trazyn the Infinite}]
  fr: [{text: Galerie prismatique, evidence: card Trazyn the Infinite}]
  ja: [{text: 絢爛たる展示場, evidence: card Trazyn the Infinite}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Trazyn the Infinite”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Trazyn l'Infini ».
    ja: ルール上の意味を持たないフレイバー語で、《無限なるトラザイン》の常在型能力に付いている。

proclamator-hailer:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Proclamator Hailer, evidence: card Clamavus}]
  fr: [{text: Déclamateur, evidence: card Clamavus}]
  ja: [{text: 鼓舞工作員, evidence: card Clamavus}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Clamavus”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Clamavus ».
    ja: ルール上の意味を持たないフレイバー語で、《クラマヴァス》の常在型能力に付いている。

protector-keyword:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Protector, evidence: card Cryptothrall}]
  fr: [{text: Protecteur, evidence: card Cryptothrall}]
  ja: [{text: プロテクター, evidence: card Cryptothrall}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Cryptothrall”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Cryptoserf ».
    ja: ルール上の意味を持たないフレイバー語で、《クリプトスロール》の常在型能力に付いている。

psychic-abomination:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Psychic Abomination, evidence: card Sister of Silence}]
  fr: [{text: Abomination psychique, evidence: card Sister of Silence}]
  ja: [{text: 異能滅却, evidence: card Sister of Silence}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Sister of Silence”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Sœur du Silence ».
    ja: ルール上の意味を持たないフレイバー語で、《シスター・オヴ・サイレンス》の誘発型能力に付いている。

psychic-stimulus:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Psychic Stimulus, evidence: card Magus Lucea Kane}]
  fr: [{text: Stimulus psychique, evidence: model}]
  ja: [{text: サイキック刺激, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Magus Lucea Kane”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Magus Lucea Kane ».
    ja: ルール上の意味を持たないフレイバー語で、《Magus Lucea Kane》の起動型能力に付いている。

radaway:
  kind: Keyword
  rules: [207.2d]
  en: [{text: RadAway, evidence: card Survivor's Med Kit}]
  fr: [{text: RadAway, evidence: card Survivor's Med Kit}]
  ja: [{text: RADアウェイ, evidence: card Survivor's Med Kit}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Survivor's Med Kit”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Médikit du survivant ».
    ja: ルール上の意味を持たないフレイバー語で、《救急キット》のモードに付いている。

rapacious-hunger:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Rapacious Hunger, evidence: card Haruspex}]
  fr: [{text: Faim dévorante, evidence: card Haruspex}]
  ja: [{text: 猛烈な飢え, evidence: card Haruspex}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Haruspex”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Haruspex tyranide ».
    ja: ルール上の意味を持たないフレイバー語で、《ハルスペックス》の誘発型能力に付いている。

rapid-fire-battle-cannon:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Rapid-fire Battle Cannon, evidence: card Knight Paladin}]
  fr: [{text: Obusier à tir rapide, evidence: card Knight Paladin}]
  ja: [{text: ラピッドファイア・バトルキャノン, evidence: card Knight Paladin}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Knight Paladin”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Chevalier Paladin ».
    ja: ルール上の意味を持たないフレイバー語で、《ナイト・パラディン》の誘発型能力に付いている。

rapid-regeneration:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Rapid Regeneration, evidence: card The Swarmlord}]
  fr: [{text: Régénération rapide, evidence: model}]
  ja: [{text: 急速再生, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “The Swarmlord”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « The Swarmlord ».
    ja: ルール上の意味を持たないフレイバー語で、《The Swarmlord》の常在型能力に付いている。

rat-tail:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Rat Tail, evidence: card Undercity Dire Rat}]
  fr: [{text: Queue de rat, evidence: card Undercity Dire Rat}]
  ja: [{text: ネズミのしっぽ, evidence: card Undercity Dire Rat}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Undercity Dire Rat”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Rat-garou des égouts ».
    ja: ルール上の意味を持たないフレイバー語で、《地下水路のウェアラット》の誘発型能力に付いている。

red-eye:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Red-Eye, evidence: card Ood Sphere}]
  fr: [{text: Œil-rouge, evidence: card Ood Sphere}]
  ja: [{text: レッドアイ, evidence: card Ood Sphere}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Ood Sphere”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Ood-Sphère ».
    ja: ルール上の意味を持たないフレイバー語で、《ウード・スフィア》の誘発型能力に付いている。

relentless-march:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Relentless March, evidence: card Necron Overlord}]
  fr: [{text: Progression implacable, evidence: card Necron Overlord}]
  ja: [{text: 無慈悲な行進, evidence: card Necron Overlord}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Necron Overlord”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Tétrarque nécron ».
    ja: ルール上の意味を持たないフレイバー語で、《ネクロン・オーヴァーロード》の起動型能力に付いている。

repair-barge:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Repair Barge, evidence: card Ghost Ark}]
  fr: [{text: Console de réparation, evidence: card Ghost Ark}]
  ja: [{text: 修復船, evidence: card Ghost Ark}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Ghost Ark”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Arche fantôme ».
    ja: ルール上の意味を持たないフレイバー語で、《ゴーストアーク》の誘発型能力に付いている。

reverberating-summons:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Reverberating Summons, evidence: card Great Unclean One}]
  fr: [{text: Invocations réverbérantes, evidence: card Great Unclean One}]
  ja: [{text: 反響せし召喚, evidence: card Great Unclean One}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Great Unclean One”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Grand Immonde ».
    ja: ルール上の意味を持たないフレイバー語で、《グレイト・アンクリーン・ワン》の誘発型能力に付いている。

rites-of-banishment:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Rites of Banishment, evidence: card Grey Knight Paragon}]
  fr: [{text: Rites de bannissement, evidence: card Grey Knight Paragon}]
  ja: [{text: 消失の儀式, evidence: card Grey Knight Paragon}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Grey Knight Paragon”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Parangon Grey Knight ».
    ja: ルール上の意味を持たないフレイバー語で、《グレイナイト・パラゴン》の誘発型能力に付いている。

rogue-trader:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Rogue Trader, evidence: card Neyam Shai Murad}]
  fr: [{text: Libre-marchand, evidence: card Neyam Shai Murad}]
  ja: [{text: ローグトレーダー, evidence: card Neyam Shai Murad}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Neyam Shai Murad”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Neyam Shai Murad ».
    ja: ルール上の意味を持たないフレイバー語で、《ネイヤム・シャイ・ムラド》の誘発型能力に付いている。

rosarius:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Rosarius, evidence: card Primaris Chaplain}]
  fr: [{text: Rosarius, evidence: card Primaris Chaplain}]
  ja: [{text: ロザリウス, evidence: card Primaris Chaplain}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Primaris Chaplain”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Chapelain Primaris ».
    ja: ルール上の意味を持たないフレイバー語で、《プライマリス・チャプレイン》の誘発型能力に付いている。

rot-fly:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Rot Fly, evidence: card Plague Drone}]
  fr: [{text: Mouche à peste, evidence: card Plague Drone}]
  ja: [{text: ロット・フライ, evidence: card Plague Drone}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Plague Drone”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Plague Drone ».
    ja: ルール上の意味を持たないフレイバー語で、《プレーグ・ドローン》の常在型能力に付いている。

ruinous-ascension:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Ruinous Ascension, evidence: card Aspiring Champion}]
  fr: [{text: Ascension destructrice, evidence: card Aspiring Champion}]
  ja: [{text: 禍つ昇天, evidence: card Aspiring Champion}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードの誘発型能力に付いている。

sanctified-rules-of-combat:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Sanctified Rules of Combat, evidence: card Sycorax Commander}]
  fr: [{text: Règles de combat sanctifiées, evidence: card Sycorax Commander}]
  ja: [{text: 聖なる戦いの掟, evidence: card Sycorax Commander}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードの誘発型能力に付いている。

scavenge-the-dead:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Scavenge the Dead, evidence: card Malanthrope}]
  fr: [{text: Recyclage des morts, evidence: card Malanthrope}]
  ja: [{text: 屍肉漁り, evidence: card Malanthrope}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Malanthrope”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Malanthrope ».
    ja: ルール上の意味を持たないフレイバー語で、《マランスロープ》の誘発型能力に付いている。

science-teacher:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Science Teacher, evidence: card Ian Chesterton}]
  fr: [{text: Professeur de sciences, evidence: card Ian Chesterton}]
  ja: [{text: 理科の先生, evidence: card Ian Chesterton}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Ian Chesterton”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Ian Chesterton ».
    ja: ルール上の意味を持たないフレイバー語で、《イアン・チェスタトン》の常在型能力に付いている。

sec:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Sec, evidence: card Cult of Skaro}]
  fr: [{text: Sec, evidence: card Cult of Skaro}]
  ja: [{text: セク, evidence: card Cult of Skaro}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Cult of Skaro”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Culte de Skaro ».
    ja: ルール上の意味を持たないフレイバー語で、《スカロの集団》のモードに付いている。

secrets-of-the-soul:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Secrets of the Soul, evidence: card Illuminor Szeras}]
  fr: [{text: Secrets de l'âme, evidence: card Illuminor Szeras}]
  ja: [{text: 魂の奥義, evidence: card Illuminor Szeras}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Illuminor Szeras”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Illuminor Szeras ».
    ja: ルール上の意味を持たないフレイバー語で、《イルミノール・スゼラス》の起動型能力に付いている。

sell-contraband:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Sell Contraband, evidence: card Black Market Connections}]
  fr: [{text: Vendre de la contrebande, evidence: card Black Market Connections}]
  ja: [{text: 禁制品を売る, evidence: card Black Market Connections}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードのモードに付いている。

share-intelligence:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Share Intelligence, evidence: card Sergeant John Benton}]
  fr: [{text: Partage d'information, evidence: card Sergeant John Benton}]
  ja: [{text: 情報共有, evidence: card Sergeant John Benton}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Sergeant John Benton”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Sergent John Benton ».
    ja: ルール上の意味を持たないフレイバー語で、《ジョン・ベントン伍長》の誘発型能力に付いている。

shieldwall:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Shieldwall, evidence: card Tyrant Guard}]
  fr: [{text: Mur de boucliers, evidence: card Tyrant Guard}]
  ja: [{text: 盾の壁, evidence: card Tyrant Guard}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Tyrant Guard”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Garde du Tyran ».
    ja: ルール上の意味を持たないフレイバー語で、《タイラント・ガード》の起動型能力に付いている。

shrieking-gargoyles:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Shrieking Gargoyles, evidence: card Tyranid Harridan}]
  fr: [{text: Gargouilles hurlantes, evidence: card Tyranid Harridan}]
  ja: [{text: 金切り声のガーゴイル, evidence: card Tyranid Harridan}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Tyranid Harridan”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Harridan tyranide ».
    ja: ルール上の意味を持たないフレイバー語で、《ティラニッド・ハリダン》の誘発型能力に付いている。

sigil-of-corruption:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Sigil of Corruption, evidence: card Khârn the Betrayer}]
  fr: [{text: Symbole de Corruption, evidence: card Khârn the Betrayer}]
  ja: [{text: 堕落の印章, evidence: card Khârn the Betrayer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Khârn the Betrayer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Khârn le Félon ».
    ja: ルール上の意味を持たないフレイバー語で、《裏切者、カーン》の誘発型能力に付いている。

sixty-six-seconds:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Sixty-Six Seconds, evidence: card The Dining Car}]
  fr: [{text: Soixante-six secondes, evidence: card The Dining Car}]
  ja: [{text: 66秒, evidence: card The Dining Car}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Dining Car”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « La voiture-restaurant ».
    ja: ルール上の意味を持たないフレイバー語で、《食堂車》の誘発型能力に付いている。

skilled-outrider:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Skilled Outrider, evidence: card Atalan Jackal}]
  fr: [{text: Éclaireur accompli, evidence: card Atalan Jackal}]
  ja: [{text: 熟練のアウトライダー, evidence: card Atalan Jackal}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Atalan Jackal”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Chacal Atalan ».
    ja: ルール上の意味を持たないフレイバー語で、《アタラン・ジャッカル》の誘発型能力に付いている。

skyswarm:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Skyswarm, evidence: card Gargoyle Flock}]
  fr: [{text: Essaim volant, evidence: card Gargoyle Flock}]
  ja: [{text: 飛行群集団, evidence: card Gargoyle Flock}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Gargoyle Flock”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Vol de gargouilles ».
    ja: ルール上の意味を持たないフレイバー語で、《ガーゴイルの戦群》の誘発型能力に付いている。

song-of-the-ood:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Song of the Ood, evidence: card Ood Sphere}]
  fr: [{text: Chant des Oods, evidence: card Ood Sphere}]
  ja: [{text: ウードの唄, evidence: card Ood Sphere}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Ood Sphere”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Ood-Sphère ».
    ja: ルール上の意味を持たないフレイバー語で、《ウード・スフィア》の常在型能力に付いている。

sonic-blaster:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Sonic Blaster, evidence: card Noise Marine}]
  fr: [{text: Éclateur sonique, evidence: card Noise Marine}]
  ja: [{text: ソニックブラスター, evidence: card Noise Marine}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Noise Marine”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Marine du Vacarme ».
    ja: ルール上の意味を持たないフレイバー語で、《ノイズマリーン》の誘発型能力に付いている。

sonic-booster:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Sonic Booster, evidence: card Nyssa of Traken}]
  fr: [{text: Amplificateur sonique, evidence: card Nyssa of Traken}]
  ja: [{text: ソニック・ブースター, evidence: card Nyssa of Traken}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Nyssa of Traken”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Nyssa de Traken ».
    ja: ルール上の意味を持たないフレイバー語で、《トラケンのニッサ》の誘発型能力に付いている。

sorcerous-elixir:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Sorcerous Elixir, evidence: card Tzaangor Shaman}]
  fr: [{text: Elixir sorcier, evidence: card Tzaangor Shaman}]
  ja: [{text: 魔術の霊薬, evidence: card Tzaangor Shaman}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Tzaangor Shaman”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Chaman Tzaangor ».
    ja: ルール上の意味を持たないフレイバー語で、《ツァーンゴール・シャーマン》の誘発型能力に付いている。

sorcerous-inspiration:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Sorcerous Inspiration, evidence: card Exalted Flamer of Tzeentch}]
  fr: [{text: Sorcellerie inspirante, evidence: card Exalted Flamer of Tzeentch}]
  ja: [{text: 魔術的霊感, evidence: card Exalted Flamer of Tzeentch}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on a particular card.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur une carte particulière.
    ja: ルール上の意味を持たないフレイバー語で、特定のカードの誘発型能力に付いている。

sort-inventory:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Sort Inventory, evidence: card Pip-Boy 3000}]
  fr: [{text: Trier l'inventaire, evidence: card Pip-Boy 3000}]
  ja: [{text: インベントリ整理, evidence: card Pip-Boy 3000}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Pip-Boy 3000”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Pip-Boy 3000 ».
    ja: ルール上の意味を持たないフレイバー語で、《ピップボーイ3000》のモードに付いている。

spear-of-the-void-dragon:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Spear of the Void Dragon, evidence: card Shard of the Void Dragon}]
  fr: [{text: Lance du Dragon du Néant, evidence: card Shard of the Void Dragon}]
  ja: [{text: 虚ろの竜の槍, evidence: card Shard of the Void Dragon}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Shard of the Void Dragon”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Écharde du Dragon du Néant ».
    ja: ルール上の意味を持たないフレイバー語で、《虚ろの竜のシャード》の誘発型能力に付いている。

spiritual-leader:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Spiritual Leader, evidence: card Magus Lucea Kane}]
  fr: [{text: Chef spirituel, evidence: model}]
  ja: [{text: 精神的指導者, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Magus Lucea Kane”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Magus Lucea Kane ».
    ja: ルール上の意味を持たないフレイバー語で、《Magus Lucea Kane》の誘発型能力に付いている。

spoilers:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Spoilers, evidence: card River Song}]
  fr: [{text: Spoilers, evidence: card River Song}]
  ja: [{text: ネタバレ, evidence: card River Song}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “River Song”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « River Song ».
    ja: ルール上の意味を持たないフレイバー語で、《リヴァー・ソング》の誘発型能力に付いている。

spore-chimney:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Spore Chimney, evidence: card Sporocyst}]
  fr: [{text: Cheminée à spores, evidence: card Sporocyst}]
  ja: [{text: 胞子噴出筒, evidence: card Sporocyst}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Sporocyst”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Sporocyste ».
    ja: ルール上の意味を持たないフレイバー語で、《スポロシスト》の誘発型能力に付いている。

still-point-in-time:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Still Point in Time, evidence: card Lake Silencio}]
  fr: [{text: Point immobile dans le temps, evidence: card Lake Silencio}]
  ja: [{text: 時の静止点, evidence: card Lake Silencio}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Lake Silencio”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Lac Silencio ».
    ja: ルール上の意味を持たないフレイバー語で、《シレンシオ湖》の常在型能力に付いている。

stimpak:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Stimpak, evidence: card Survivor's Med Kit}]
  fr: [{text: Stimpak, evidence: card Survivor's Med Kit}]
  ja: [{text: スティムパック, evidence: card Survivor's Med Kit}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Survivor's Med Kit”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Médikit du survivant ».
    ja: ルール上の意味を持たないフレイバー語で、《救急キット》のモードに付いている。

stowage:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Stowage, evidence: card Goliath Truck}]
  fr: [{text: Transport, evidence: card Goliath Truck}]
  ja: [{text: 積載貨物, evidence: card Goliath Truck}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Goliath Truck”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Camion Goliath ».
    ja: ルール上の意味を持たないフレイバー語で、《ゴライアス・トラック》の誘発型能力に付いている。

strategic-coordinator:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Strategic Coordinator, evidence: card Nexos}]
  fr: [{text: Coordinateur stratégique, evidence: card Nexos}]
  ja: [{text: 戦略的連携, evidence: card Nexos}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Nexos”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Nexos ».
    ja: ルール上の意味を持たないフレイバー語で、《ネクソス》の常在型能力に付いている。

subterranean-assault:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Subterranean Assault, evidence: card Trygon Prime}]
  fr: [{text: Assaut souterrain, evidence: card Trygon Prime}]
  ja: [{text: 地中強襲, evidence: card Trygon Prime}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Trygon Prime”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Trygon Prime ».
    ja: ルール上の意味を持たないフレイバー語で、《トライゴン・プライム》の誘発型能力に付いている。

summary-execution:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Summary Execution, evidence: card Commissar Severina Raine}]
  fr: [{text: Exécution sommaire, evidence: card Commissar Severina Raine}]
  ja: [{text: 略式処刑, evidence: card Commissar Severina Raine}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Commissar Severina Raine”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Commissaire Severina Raine ».
    ja: ルール上の意味を持たないフレイバー語で、《コミッサー・セヴェリナ・レイン》の起動型能力に付いている。

suppressing-fire:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Suppressing Fire, evidence: card Vanguard Suppressor}]
  fr: [{text: Tir de suppression, evidence: card Vanguard Suppressor}]
  ja: [{text: 制圧射撃, evidence: card Vanguard Suppressor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Vanguard Suppressor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Suppressor Vanguard ».
    ja: ルール上の意味を持たないフレイバー語で、《ヴァンガード・サプレッサー》の誘発型能力に付いている。

suspended-animation:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Suspended Animation, evidence: card Gardens of Tranquil Repose}]
  fr: [{text: Animation suspendue, evidence: card Gardens of Tranquil Repose}]
  ja: [{text: 人工冬眠, evidence: card Gardens of Tranquil Repose}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Gardens of Tranquil Repose”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Jardins du repos tranquille ».
    ja: ルール上の意味を持たないフレイバー語で、《トランキル・リポーズの庭》の誘発型能力に付いている。

symphony-of-pain:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Symphony of Pain, evidence: card Keeper of Secrets}]
  fr: [{text: Symphonie de souffrance, evidence: card Keeper of Secrets}]
  ja: [{text: 苦しみのシンフォニー, evidence: card Keeper of Secrets}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Keeper of Secrets”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Gardien des Secrets de Slaanesh ».
    ja: ルール上の意味を持たないフレイバー語で、《キーパー・オヴ・シークレット》の誘発型能力に付いている。

synapse-creature:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Synapse Creature, evidence: card Tyranid Prime}]
  fr: [{text: Créature synapse, evidence: card Tyranid Prime}]
  ja: [{text: シナプス個体, evidence: card Tyranid Prime}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Tyranid Prime”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Tyranide Prime ».
    ja: ルール上の意味を持たないフレイバー語で、《ティラニッド・プライム》の常在型能力に付いている。

synaptic-disintegrator:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Synaptic Disintegrator, evidence: card Necron Deathmark}]
  fr: [{text: Désintégrateur synaptique, evidence: card Necron Deathmark}]
  ja: [{text: シナプティック・ディスインテグレイター, evidence: card Necron Deathmark}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Necron Deathmark”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Traqueur nécron ».
    ja: ルール上の意味を持たないフレイバー語で、《ネクロン・デスマーク》の誘発型能力に付いている。

targeting-relay:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Targeting Relay, evidence: card Triarch Stalker}]
  fr: [{text: Relais de visée, evidence: card Triarch Stalker}]
  ja: [{text: 攻撃座標データ中継機能, evidence: card Triarch Stalker}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Triarch Stalker”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Rôdeur du Triarcat ».
    ja: ルール上の意味を持たないフレイバー語で、《トライアーク・ストーカー》の誘発型能力に付いている。

team-tardis:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Team TARDIS, evidence: card The Thirteenth Doctor}]
  fr: [{text: Équipe du TARDIS, evidence: card The Thirteenth Doctor}]
  ja: [{text: チーム・ターディス, evidence: card The Thirteenth Doctor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Thirteenth Doctor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Le Treizième Docteur ».
    ja: ルール上の意味を持たないフレイバー語で、《13代目ドクター》の誘発型能力に付いている。

temporal-foresight:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Temporal Foresight, evidence: card Sibylline Soothsayer}]
  fr: [{text: Prévision temporelle, evidence: card Sibylline Soothsayer}]
  ja: [{text: 時間予知, evidence: card Sibylline Soothsayer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Sibylline Soothsayer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Prêtresse de Sibylle ».
    ja: ルール上の意味を持たないフレイバー語で、《神秘的な預言者》の誘発型能力に付いている。

terror-from-the-deep:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Terror from the Deep, evidence: card Mawloc}]
  fr: [{text: Terreur des profondeurs, evidence: card Mawloc}]
  ja: [{text: 深遠からの恐怖, evidence: card Mawloc}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Mawloc”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Mawloc ».
    ja: ルール上の意味を持たないフレイバー語で、《モウロック》の誘発型能力に付いている。

thay:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Thay, evidence: card Cult of Skaro}]
  fr: [{text: Thay, evidence: card Cult of Skaro}]
  ja: [{text: テイ, evidence: card Cult of Skaro}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a mode on “Cult of Skaro”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne un mode sur « Culte de Skaro ».
    ja: ルール上の意味を持たないフレイバー語で、《スカロの集団》のモードに付いている。

the-allagan-eye:
  kind: Keyword
  rules: [207.2d]
  en: [{text: The Allagan Eye, evidence: card G'raha Tia}]
  fr: [{text: Œil de sang, evidence: card G'raha Tia}]
  ja: [{text: 紅血の魔眼, evidence: card G'raha Tia}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “G'raha Tia”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « G'raha Tia ».
    ja: ルール上の意味を持たないフレイバー語で、《グ・ラハ・ティア》の誘発型能力に付いている。

the-betrayer:
  kind: Keyword
  rules: [207.2d]
  en: [{text: The Betrayer, evidence: card Khârn the Betrayer}]
  fr: [{text: Le Félon, evidence: card Khârn the Betrayer}]
  ja: [{text: 裏切者, evidence: card Khârn the Betrayer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Khârn the Betrayer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Khârn le Félon ».
    ja: ルール上の意味を持たないフレイバー語で、《裏切者、カーン》の常在型能力に付いている。

the-last-centurion:
  kind: Keyword
  rules: [207.2d]
  en: [{text: The Last Centurion, evidence: card Rory Williams}]
  fr: [{text: Le dernier centurion, evidence: card Rory Williams}]
  ja: [{text: 最後の百人隊長, evidence: card Rory Williams}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Rory Williams”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Rory Williams ».
    ja: ルール上の意味を持たないフレイバー語で、《ローリー・ウィリアムズ》の誘発型能力に付いている。

the-most-important-punch-in-history:
  kind: Keyword
  rules: [207.2d]
  en: [{text: The Most Important Punch in History, evidence: "card Duggan, Private Detective"}]
  fr: [{text: Le coup de poing le plus important de l'Histoire, evidence: "card Duggan, Private Detective"}]
  ja: [{text: 史上最重要パンチ, evidence: "card Duggan, Private Detective"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Duggan, Private Detective”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Duggan, détective privé ».
    ja: ルール上の意味を持たないフレイバー語で、《私立探偵、ダッガン》の起動型能力に付いている。

the-nuka-cola-challenge:
  kind: Keyword
  rules: [207.2d]
  en: [{text: The Nuka-Cola Challenge, evidence: "card Sierra, Nuka's Biggest Fan"}]
  fr: [{text: Le défi Nuka-Cola, evidence: "card Sierra, Nuka's Biggest Fan"}]
  ja: [{text: ヌカコーラ・チャレンジ, evidence: "card Sierra, Nuka's Biggest Fan"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Sierra, Nuka's Biggest Fan”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Sierra, fan inconditionnelle de Nuka ».
    ja: ルール上の意味を持たないフレイバー語で、《ヌカの熱狂的ファン、シエラ》の誘発型能力に付いている。

the-seven-fold-chant:
  kind: Keyword
  rules: [207.2d]
  en: [{text: The Seven-fold Chant, evidence: card Tallyman of Nurgle}]
  fr: [{text: Le Septuple Chant, evidence: card Tallyman of Nurgle}]
  ja: [{text: 七重の詠唱, evidence: card Tallyman of Nurgle}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Tallyman of Nurgle”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Tallyman de Nurgle ».
    ja: ルール上の意味を持たないフレイバー語で、《タリーマン・オヴ・ナーグル》の誘発型能力に付いている。

the-will-of-the-hive-mind:
  kind: Keyword
  rules: [207.2d]
  en: [{text: The Will of the Hive Mind, evidence: card Winged Hive Tyrant}]
  fr: [{text: Volonté de l'Esprit-ruche, evidence: card Winged Hive Tyrant}]
  ja: [{text: 群巣意識の総意, evidence: card Winged Hive Tyrant}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Winged Hive Tyrant”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Tyran des Ruches ailé ».
    ja: ルール上の意味を持たないフレイバー語で、《有翼ハイヴタイラント》の常在型能力に付いている。

three-autostubs:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Three Autostubs, evidence: "card Ghyrson Starn, Kelermorph"}]
  fr: [{text: Trois armes automatiques, evidence: "card Ghyrson Starn, Kelermorph"}]
  ja: [{text: 三連オートスタブ, evidence: "card Ghyrson Starn, Kelermorph"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Ghyrson Starn, Kelermorph”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Ghyrson Starn, kelermorphe ».
    ja: ルール上の意味を持たないフレイバー語で、《ケラーモーフ、ギルソン・スターン》の誘発型能力に付いている。

time-lords-prerogative:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Time Lord's Prerogative, evidence: card The Sixth Doctor}]
  fr: [{text: Prérogative de Time Lord, evidence: card The Sixth Doctor}]
  ja: [{text: タイムロードの特権, evidence: card The Sixth Doctor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Sixth Doctor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Le Sixième Docteur ».
    ja: ルール上の意味を持たないフレイバー語で、《６代目ドクター》の誘発型能力に付いている。

timey-wimey:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Timey-Wimey, evidence: card The Tenth Doctor}]
  fr: [{text: Méli-mélo spatio-temporel, evidence: card The Tenth Doctor}]
  ja: [{text: 時間的ななにか, evidence: card The Tenth Doctor}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “The Tenth Doctor”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Le Dixième Docteur ».
    ja: ルール上の意味を持たないフレイバー語で、《10代目ドクター》の起動型能力に付いている。

titanic:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Titanic, evidence: card Hierophant Bio-Titan}]
  fr: [{text: Titanesque, evidence: card Hierophant Bio-Titan}]
  ja: [{text: 巨大兵器, evidence: card Hierophant Bio-Titan}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Hierophant Bio-Titan”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Bio-titan Hiérophante ».
    ja: ルール上の意味を持たないフレイバー語で、《バイオタイタンの司祭》の常在型能力に付いている。

trance:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Trance, evidence: "card Terra, Herald of Hope"}]
  fr: [{text: Transe, evidence: "card Terra, Herald of Hope"}]
  ja: [{text: トランス, evidence: "card Terra, Herald of Hope"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Terra, Herald of Hope”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Terra, symbole d'espoir pour le monde ».
    ja: ルール上の意味を持たないフレイバー語で、《魔導の力を持つ少女、ティナ》の誘発型能力に付いている。

transdimensional-scout:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Transdimensional Scout, evidence: card Canoptek Wraith}]
  fr: [{text: Éclaireur transdimensionnel, evidence: card Canoptek Wraith}]
  ja: [{text: 超次元の斥候, evidence: card Canoptek Wraith}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Canoptek Wraith”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Spectre Canoptek ».
    ja: ルール上の意味を持たないフレイバー語で、《カノプテック・レイス》の誘発型能力に付いている。

translocation-protocols:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Translocation Protocols, evidence: card Convergence of Dominion}]
  fr: [{text: Protocoles de translocalisation, evidence: card Convergence of Dominion}]
  ja: [{text: 転移プロトコル, evidence: card Convergence of Dominion}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Convergence of Dominion”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Convergence de domination ».
    ja: ルール上の意味を持たないフレイバー語で、《結集せし支配碑》の起動型能力に付いている。

tunnel-snakes-rule:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Tunnel Snakes Rule!, evidence: "card Butch DeLoria, Tunnel Snake"}]
  fr: [{text: Vive les Serpents des tunnels, evidence: "card Butch DeLoria, Tunnel Snake"}]
  ja: [{text: トンネルスネーク、最強！, evidence: "card Butch DeLoria, Tunnel Snake"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Butch DeLoria, Tunnel Snake”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Butch DeLoria, serpent des tunnels ».
    ja: ルール上の意味を持たないフレイバー語で、《トンネルスネーク、ブッチ・デロリア》の誘発型能力に付いている。

ultima-founding:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Ultima Founding, evidence: card Belisarius Cawl}]
  fr: [{text: Fondation Ultima, evidence: card Belisarius Cawl}]
  ja: [{text: 極限期創設, evidence: card Belisarius Cawl}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Belisarius Cawl”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Belisarius Cawl ».
    ja: ルール上の意味を持たないフレイバー語で、《ベリサリウス・カウル》の起動型能力に付いている。

ultimate-sacrifice:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Ultimate Sacrifice, evidence: "card Adric, Mathematical Genius"}]
  fr: [{text: Ultime sacrifice, evidence: "card Adric, Mathematical Genius"}]
  ja: [{text: 究極の犠牲, evidence: "card Adric, Mathematical Genius"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels an activated ability on “Adric, Mathematical Genius”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité activée sur « Adric, génie en mathématiques ».
    ja: ルール上の意味を持たないフレイバー語で、《数学の天才、アドリック》の起動型能力に付いている。

unearthly-power:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Unearthly Power, evidence: card Magnus the Red}]
  fr: [{text: Puissance surnaturelle, evidence: card Magnus the Red}]
  ja: [{text: この世ならざる力, evidence: card Magnus the Red}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Magnus the Red”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Magnus le Rouge ».
    ja: ルール上の意味を持たないフレイバー語で、《赤きマグヌス》の常在型能力に付いている。

unquestionable-wisdom:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Unquestionable Wisdom, evidence: card Inquisitor Greyfax}]
  fr: [{text: Sagesse incontestable, evidence: model}]
  ja: [{text: 疑いなき叡智, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Inquisitor Greyfax”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Inquisitor Greyfax ».
    ja: ルール上の意味を持たないフレイバー語で、《Inquisitor Greyfax》の常在型能力に付いている。

vanguard-species:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Vanguard Species, evidence: card Purestrain Genestealer}]
  fr: [{text: Espèce avant-garde, evidence: card Purestrain Genestealer}]
  ja: [{text: ヴァンガード種, evidence: card Purestrain Genestealer}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Purestrain Genestealer”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Genestealer pure-souche ».
    ja: ルール上の意味を持たないフレイバー語で、《ピュアストレイン・ジーンスティーラー》の誘発型能力に付いている。

veil-of-time:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Veil of Time, evidence: card Epistolary Librarian}]
  fr: [{text: Voile du temps, evidence: card Epistolary Librarian}]
  ja: [{text: 時のヴェール, evidence: card Epistolary Librarian}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Epistolary Librarian”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Archiviste épistolier ».
    ja: ルール上の意味を持たないフレイバー語で、《書記官位階のライブラリアン》の誘発型能力に付いている。

void-shields:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Void Shields, evidence: card Reaver Titan}]
  fr: [{text: Boucliers Void, evidence: card Reaver Titan}]
  ja: [{text: ヴォイドシールド, evidence: card Reaver Titan}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Reaver Titan”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Titan Reaver ».
    ja: ルール上の意味を持たないフレイバー語で、《リーヴァー・タイタン》の常在型能力に付いている。

warp-blast:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Warp Blast, evidence: card Zoanthrope}]
  fr: [{text: Décharge Warp, evidence: card Zoanthrope}]
  ja: [{text: 歪み破, evidence: card Zoanthrope}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Zoanthrope”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Zoanthrope ».
    ja: ルール上の意味を持たないフレイバー語で、《ゾアンスロープ》の誘発型能力に付いている。

warp-vortex:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Warp Vortex, evidence: card Mutalith Vortex Beast}]
  fr: [{text: Vortex warp, evidence: card Mutalith Vortex Beast}]
  ja: [{text: 歪みの渦, evidence: card Mutalith Vortex Beast}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Mutalith Vortex Beast”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Bête de vortex Mutalith ».
    ja: ルール上の意味を持たないフレイバー語で、《ミュータリス・ヴォーテックスビースト》の誘発型能力に付いている。

water-always-wins:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Water Always Wins, evidence: card The Flood of Mars}]
  fr: [{text: L'eau triomphe toujours, evidence: card The Flood of Mars}]
  ja: [{text: 最後は水が勝つ, evidence: card The Flood of Mars}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Flood of Mars”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Le Flood de Mars ».
    ja: ルール上の意味を持たないフレイバー語で、《火星の水ゾンビ》の誘発型能力に付いている。

wild-card:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Wild Card, evidence: "card Yes Man, Personal Securitron"}]
  fr: [{text: Électron libre, evidence: "card Yes Man, Personal Securitron"}]
  ja: [{text: ワイルドカード, evidence: "card Yes Man, Personal Securitron"}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Yes Man, Personal Securitron”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Béni-oui-oui, securitron personnel ».
    ja: ルール上の意味を持たないフレイバー語で、《個人用セキュリトロン、イエスマン》の誘発型能力に付いている。

woman-who-walked-the-earth:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Woman Who Walked the Earth, evidence: card Martha Jones}]
  fr: [{text: La femme qui voyagea à travers le monde, evidence: card Martha Jones}]
  ja: [{text: 地球中を旅した女, evidence: card Martha Jones}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “Martha Jones”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « Martha Jones ».
    ja: ルール上の意味を持たないフレイバー語で、《マーサ・ジョーンズ》の誘発型能力に付いている。

wraith-form:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Wraith Form, evidence: card Canoptek Wraith}]
  fr: [{text: Enveloppe spectrale, evidence: card Canoptek Wraith}]
  ja: [{text: 半実体, evidence: card Canoptek Wraith}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a static ability on “Canoptek Wraith”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité statique sur « Spectre Canoptek ».
    ja: ルール上の意味を持たないフレイバー語で、《カノプテック・レイス》の常在型能力に付いている。

xenos-cunning:
  kind: Keyword
  rules: [207.2d]
  en: [{text: Xenos Cunning, evidence: card The Swarmlord}]
  fr: [{text: Ruse xenos, evidence: model}]
  ja: [{text: 異種族の狡知, evidence: model}]
  definition:
    en: A flavor word, with no meaning in the rules, that labels a triggered ability on “The Swarmlord”.
    fr: Un mot d'ambiance, sans signification dans les règles, qui désigne une capacité déclenchée sur « The Swarmlord ».
    ja: ルール上の意味を持たないフレイバー語で、《The Swarmlord》の誘発型能力に付いている。
