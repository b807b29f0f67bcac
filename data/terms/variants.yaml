# Formats, variants and multiplayer options.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

alternating-teams-variant:
  kind: Variant
  rules: [811]
  en: [{text: Alternating Teams variant, evidence: glossary 2026-08-07}]
  fr: [{text: variante Équipes alternées, evidence: model}]
  ja: [{text: 「交互チーム戦」変種ルール, reading: こうごちーむせんへんしゅるーる, evidence: glossary 2026-01-16}]
  definition:
    en: A game between equal teams, seated so that no teammates are neighbors.
    fr: Une partie entre équipes égales, placées de sorte que des équipiers ne soient jamais voisins.
    ja: 同人数のチームが、チームメイトが隣り合わないように座って行うゲーム。

archenemy:
  kind: Variant
  rules: [904]
  en: [{text: Archenemy, evidence: glossary 2026-08-07}]
  fr: [{text: Archenemy, evidence: model}]
  ja: [{text: アーチエネミー戦, reading: あーちえねみーせん, evidence: glossary 2026-01-16}]
  definition:
    en: A variant in which a team faces a lone player who is armed with schemes.
    fr: Une variante où une équipe affronte un joueur seul, armé de machinations.
    ja: 計略を操る単独のプレイヤーにチームで挑む変種ルール。

archenemy-commander:
  kind: Variant
  rules: [903, 904]
  en: [{text: Archenemy Commander, evidence: glossary 2026-08-07}]
  fr: [{text: Archenemy Commander, evidence: model}]
  ja: [{text: アーチエネミー統率者戦, reading: あーちえねみーとうそつしゃせん, evidence: glossary 2026-01-16}]
  definition:
    en: Archenemy in which each deck is led by a commander.
    fr: Archenemy où chaque deck est mené par un commandant.
    ja: 各デッキを統率者が率いるアーチエネミー戦。

attack-left-option:
  kind: Variant
  rules: [803]
  en: [{text: attack left option, evidence: glossary 2026-08-07}]
  fr: [{text: option d'attaque à gauche, evidence: model}]
  ja: [{text: 「左翼への攻撃」選択ルール, reading: さよくへのこうげきせんたくるーる, evidence: glossary 2026-01-16}]
  definition:
    en: You may attack only an opponent in the next seat to your left.
    fr: Vous ne pouvez attaquer qu'un adversaire assis juste à votre gauche.
    ja: すぐ左の席の対戦相手しか攻撃できないという決まり。

attack-multiple-players-option:
  kind: Variant
  rules: [802]
  en: [{text: attack multiple players option, evidence: glossary 2026-08-07}]
  fr: [{text: option d'attaque de plusieurs joueurs, evidence: model}]
  ja: [{text: 「複数への攻撃」選択ルール, reading: ふくすうへのこうげきせんたくるーる, evidence: glossary 2026-01-16}]
  definition:
    en: Your creatures may attack different opponents in the same combat.
    fr: Vos créatures peuvent attaquer des adversaires différents dans le même combat.
    ja: 同じ戦闘で、あなたのクリーチャーが別々の対戦相手を攻撃できるという決まり。

attack-right-option:
  kind: Variant
  rules: [803]
  en: [{text: attack right option, evidence: glossary 2026-08-07}]
  fr: [{text: option d'attaque à droite, evidence: model}]
  ja: [{text: 「右翼への攻撃」選択ルール, reading: うよくへのこうげきせんたくるーる, evidence: glossary 2026-01-16}]
  definition:
    en: You may attack only an opponent in the next seat to your right.
    fr: Vous ne pouvez attaquer qu'un adversaire assis juste à votre droite.
    ja: すぐ右の席の対戦相手しか攻撃できないという決まり。

brawl:
  kind: Variant
  rules: [903.12]
  en: [{text: Brawl, evidence: glossary 2026-08-07}]
  fr: [{text: Brawl, evidence: model}]
  ja: [{text: ブロール, reading: ぶろーる, evidence: glossary 2026-01-16}]
  definition:
    en: A way to use a commander with decks of only 60 cards, usually from Standard.
    fr: Une façon d'utiliser un commandant avec des decks de 60 cartes seulement, en général du Standard.
    ja: 通常はスタンダードのカード60枚のデッキで、統率者を使う形式。

commander-draft:
  kind: Variant
  rules: [903.13]
  en: [{text: Commander Draft, evidence: glossary 2026-08-07}]
  fr: [{text: draft Commander, evidence: model}]
  ja: [{text: 統率者ドラフト, reading: とうそつしゃどらふと, evidence: glossary 2026-01-16}]
  definition:
    en: A draft in which you build a deck around a commander.
    fr: Un draft où vous construisez un deck autour d'un commandant.
    ja: 統率者を中心にデッキを組むドラフト。

commander-variant:
  kind: Variant
  rules: [903]
  en:
    - {text: Commander, evidence: glossary 2026-08-07}
    - {text: EDH, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: Commander, evidence: model}]
  ja:
    - {text: 統率者戦, reading: とうそつしゃせん, evidence: glossary 2026-01-16}
    - {text: EDH, reading: いーでぃーえいち, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: A variant with 40 life and decks of 100 cards, all different except basic lands, built around a commander.
    fr: Une variante à 40 points de vie, avec des decks de 100 cartes, toutes différentes sauf les terrains de base, bâtis autour d'un commandant.
    ja: 統率者を中心に、基本土地以外は重複しないカード100枚のデッキを組み、ライフ40点で行う変種ルール。

conspiracy-draft:
  kind: Variant
  rules: [905]
  en: [{text: Conspiracy Draft, evidence: glossary 2026-08-07}]
  fr: [{text: draft Conspiracy, evidence: model}]
  ja: [{text: コンスピラシー・ドラフト, reading: こんすぴらしーどらふと, evidence: glossary 2026-01-16}]
  definition:
    en: A draft with conspiracies and cards that alter the picking, followed by multiplayer games.
    fr: Un draft avec des conspirations et des cartes qui influent sur la sélection, suivi de parties multijoueurs.
    ja: 策略や、取り方に影響するカードを使ってドラフトし、その後で多人数戦を行う形式。

constructed:
  kind: Variant
  rules: [100.2a]
  en: [{text: Constructed, evidence: glossary 2026-08-07}]
  fr: [{text: Construit, evidence: model}]
  ja: [{text: 構築, reading: こうちく, evidence: glossary 2026-01-16}]
  definition:
    en: Any format to which you bring a deck built beforehand.
    fr: Tout format où vous apportez un deck préparé à l'avance.
    ja: あらかじめ組んだデッキを持ち寄る形式。

deploy-creatures-option:
  kind: Variant
  rules: [804]
  en: [{text: deploy creatures option, evidence: glossary 2026-08-07}]
  fr: [{text: option de déploiement de créatures, evidence: model}]
  ja: [{text: 「クリーチャー配置」選択ルール, reading: くりーちゃーはいちせんたくるーる, evidence: glossary 2026-01-16}]
  definition:
    en: You may tap a creature, as a sorcery, to give it to a teammate.
    fr: Vous pouvez engager une créature, comme un rituel, pour la donner à un équipier.
    ja: ソーサリーとしてクリーチャーをタップし、チームメイトに渡せるという決まり。

emperor-variant:
  kind: Variant
  rules: [809]
  en: [{text: Emperor variant, evidence: glossary 2026-08-07}]
  fr: [{text: variante Empereur, evidence: model}]
  ja: [{text: 「皇帝戦」変種ルール, reading: こうていせんへんしゅるーる, evidence: glossary 2026-01-16}]
  definition:
    en: A game between teams of three, each guarding the emperor in its middle seat.
    fr: Une partie entre équipes de trois, dont chacune défend l'empereur assis en son milieu.
    ja: ３人ずつのチームが、中央の席の皇帝をかばって戦うゲーム。

free-for-all:
  kind: Variant
  rules: [806]
  en: [{text: Free-for-All, evidence: glossary 2026-08-07}]
  fr: [{text: Chacun pour soi, evidence: model}]
  ja: [{text: 無差別戦, reading: むさべつせん, evidence: glossary 2026-01-16}]
  definition:
    en: A multiplayer game with no teams, in which the last survivor wins.
    fr: Une partie multijoueurs sans équipes, où le dernier survivant gagne.
    ja: チームを組まず、最後まで残った者が勝つ多人数戦。

grand-melee:
  kind: Variant
  rules: [807]
  en: [{text: Grand Melee, evidence: glossary 2026-08-07}]
  fr: [{text: Grande mêlée, evidence: model}]
  ja: [{text: 大乱闘戦, reading: だいらんとうせん, evidence: glossary 2026-01-16}]
  definition:
    en: A Free-for-All for a very large table, where several turns go on at once.
    fr: Un Chacun pour soi pour une très grande table, où plusieurs tours se déroulent à la fois.
    ja: 複数のターンが同時に進む、大人数向けの無差別戦。

limited:
  kind: Variant
  rules: [100.2]
  en: [{text: Limited, evidence: glossary 2026-08-07}]
  fr: [{text: Limité, evidence: model}]
  ja: [{text: リミテッド, reading: りみてっど, evidence: glossary 2026-01-16}]
  definition:
    en: Any format in which you build a deck at the table from freshly opened cards.
    fr: Tout format où vous construisez un deck sur place avec des cartes tout juste ouvertes.
    ja: 開封したばかりのカードから、その場でデッキを組む形式。

planechase:
  kind: Variant
  rules: [901]
  en:
    - {text: Planechase, evidence: glossary 2026-08-07}
    - {text: Planar Magic, status: outdated, evidence: glossary 2011-02-04}
  fr: [{text: Planechase, evidence: model}]
  ja: [{text: プレインチェイス戦, reading: ぷれいんちぇいすせん, evidence: glossary 2026-01-16}]
  definition:
    en: A variant in which dice rolls send the game through planes, each with rules of its own.
    fr: Une variante où des jets de dé font voyager la partie à travers des plans, dont chacun a ses propres règles.
    ja: サイコロによって、固有の決まりを持つ次元を渡り歩きながらゲームを行う変種ルール。

shared-team-turns-option:
  kind: Variant
  rules: [805]
  en: [{text: shared team turns option, evidence: glossary 2026-08-07}]
  fr: [{text: option de tours d'équipe partagés, evidence: model}]
  ja: [{text: 「共有チーム・ターン」選択ルール, reading: きょうゆうちーむたーんせんたくるーる, evidence: glossary 2026-01-16}]
  definition:
    en: Teammates take a single turn together, attacking and blocking as a group.
    fr: Les équipiers jouent ensemble un même tour, en attaquant et en bloquant de concert.
    ja: チームメイトが同じターンを一緒に進め、合同で攻撃やブロックを行うという決まり。

supervillain-rumble:
  kind: Variant
  rules: [806, 904]
  en: [{text: Supervillain Rumble, evidence: glossary 2026-08-07}]
  fr: [{text: Mêlée des super-vilains, evidence: model}]
  ja: [{text: 魔界大決戦, reading: まかいだいけっせん, evidence: glossary 2026-01-16}]
  definition:
    en: A Free-for-All in which everyone has a scheme deck.
    fr: Un Chacun pour soi où tout le monde a un deck de machinations.
    ja: 全員が計略デッキを持つ無差別戦。

team-vs-team-variant:
  kind: Variant
  rules: [808]
  en: [{text: Team vs. Team variant, evidence: glossary 2026-08-07}]
  fr: [{text: variante Équipe contre équipe, evidence: model}]
  ja: [{text: チーム対抗戦, reading: ちーむたいこうせん, evidence: glossary 2026-01-16}]
  definition:
    en: A game between teams whose members sit side by side but have separate turns and life.
    fr: Une partie entre équipes dont les membres sont assis côte à côte, mais ont des tours et des points de vie séparés.
    ja: チームごとに並んで座るが、ターンとライフは各自が別々に持つゲーム。

two-headed-giant-variant:
  kind: Variant
  rules: [810]
  en: [{text: Two-Headed Giant variant, evidence: glossary 2026-08-07}]
  fr: [{text: variante Troll à deux têtes, evidence: model}]
  ja: [{text: 「双頭巨人戦」変種ルール, reading: そうとうきょじんせんへんしゅるーる, evidence: glossary 2026-01-16}]
  definition:
    en: A game between teams of two, who share their turns and 30 life.
    fr: Une partie entre équipes de deux, qui partagent leurs tours et 30 points de vie.
    ja: ２人ずつのチームが、ターンと30点のライフを共有するゲーム。

vanguard-variant:
  kind: Variant
  rules: [902]
  en: [{text: Vanguard, evidence: glossary 2026-08-07}]
  fr: [{text: Vanguard, evidence: model}]
  ja: [{text: ヴァンガード戦, reading: ヴぁんがーどせん, evidence: glossary 2026-01-16}]
  definition:
    en: A variant in which each player has a character card that grants abilities and adjusts their hand and life.
    fr: Une variante où chaque joueur a une carte de personnage qui donne des capacités et ajuste sa main et ses points de vie.
    ja: 各プレイヤーが、能力を与えて手札とライフを増減させる人物のカードを持つ変種ルール。
