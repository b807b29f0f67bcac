# The other concepts of the rules and their glossary.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

ability:
  kind: Term
  core: true
  rules: [113]
  en: [{text: ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité, evidence: card Rangers' Refueler}]
  ja: [{text: 能力, reading: のうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: Something that an object does or allows, given by its text or by an effect.
    fr: Ce qu'un objet fait ou permet, du fait de son texte ou d'un effet.
    ja: 文章や効果によってオブジェクトが持つ働き。

ability-word:
  kind: Term
  rules: [207.2c]
  en: [{text: ability word, evidence: glossary 2026-08-07}]
  fr: [{text: mot de capacité, evidence: model}]
  ja: [{text: 能力語, reading: のうりょくご, evidence: glossary 2026-01-16}]
  definition:
    en: An italic heading, such as landfall, that marks similar abilities and does nothing itself.
    fr: Un intitulé en italique, comme toucheterre, qui signale des capacités semblables et ne fait rien lui-même.
    ja: 上陸など、似た能力を示す斜体の見出し。それ自体は何もしない。

activation-cost:
  kind: Term
  rules: [118, 602]
  en: [{text: activation cost, evidence: glossary 2026-08-07}]
  fr: [{text: coût d'activation, evidence: card Quicksilver Elemental}]
  ja: [{text: 起動コスト, reading: きどうこすと, evidence: glossary 2026-01-16}]
  definition:
    en: The price of using an activated ability, written to the left of the colon.
    fr: Le prix d'une capacité activée, écrit à gauche du deux-points.
    ja: コロンの左に書かれた、起動型能力を使うための代価。

active-player:
  kind: Term
  core: true
  rules: [102.1]
  en: [{text: active player, evidence: glossary 2026-08-07}]
  fr: [{text: joueur actif, evidence: model}]
  ja: [{text: アクティブ・プレイヤー, reading: あくてぃぶぷれいやー, evidence: glossary 2026-01-16}]
  definition:
    en: The one who is taking the current turn.
    fr: Celui qui joue le tour en cours.
    ja: 現在のターンを進めている側のプレイヤー。

active-team:
  kind: Term
  rules: [805.4a]
  en: [{text: active team, evidence: glossary 2026-08-07}]
  fr: [{text: équipe active, evidence: model}]
  ja: [{text: アクティブ・チーム, reading: あくてぃぶちーむ, evidence: glossary 2026-01-16}]
  definition:
    en: Where teammates share their turns, the team that is taking the current turn.
    fr: Quand les équipiers partagent leurs tours, l'équipe qui joue le tour en cours.
    ja: チームメイトがターンを共有するとき、現在のターンを進めているチーム。

additional-cost:
  kind: Term
  core: true
  rules: [118, 601]
  en: [{text: additional cost, evidence: glossary 2026-08-07}]
  fr: [{text: coût supplémentaire, evidence: card Grab the Prize}]
  ja: [{text: 追加コスト, reading: ついかこすと, evidence: glossary 2026-01-16}]
  definition:
    en: Something paid on top of the usual price of a spell or ability.
    fr: Ce qui se paie en plus du prix habituel d'un sort ou d'une capacité.
    ja: 呪文や能力の本来の代価に上乗せして支払うもの。

adventurer-card:
  kind: Term
  rules: [715]
  en: [{text: adventurer card, evidence: glossary 2026-08-07}]
  fr: [{text: carte d'aventurier, evidence: model}]
  ja: [{text: 当事者カード, reading: とうじしゃかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A card with an inset Adventure spell. Cast that way, it is exiled on resolving, and its main part can be played later.
    fr: Une carte avec un sort d'aventure en encart. Lancée ainsi, elle est exilée en se résolvant, et sa partie principale peut être jouée plus tard.
    ja: 出来事の呪文が併記されたカード。そちらで唱えると解決時に追放され、後で本体をプレイできる。

alternate-name:
  kind: Term
  rules: [201.6]
  en: [{text: alternate name, evidence: glossary 2026-08-07}]
  fr: [{text: nom alternatif, evidence: model}]
  ja: [{text: 別名, reading: べつめい, evidence: glossary 2026-01-16}]
  definition:
    en: A decorative name on a special printing, which the rules ignore.
    fr: Un nom décoratif sur une impression spéciale, que les règles ignorent.
    ja: 特別な版に印刷される飾りの名前。ルール上は無視される。

alternative-cost:
  kind: Term
  core: true
  rules: [118, 601]
  en: [{text: alternative cost, evidence: glossary 2026-08-07}]
  fr: [{text: coût alternatif, evidence: model}]
  ja: [{text: 代替コスト, reading: だいたいこすと, evidence: glossary 2026-01-16}]
  definition:
    en: Something paid in place of a spell's mana cost.
    fr: Ce qui se paie à la place du coût de mana d'un sort.
    ja: 呪文のマナ・コストの代わりに支払うもの。

anchor-word:
  kind: Term
  rules: [614.12c]
  en: [{text: anchor word, evidence: glossary 2026-08-07}]
  fr: [{text: mot d'ancrage, evidence: model}]
  ja: [{text: 固定語, reading: こていご, evidence: glossary 2026-01-16}]
  definition:
    en: A label that you choose as a permanent enters, to decide which of its abilities it has.
    fr: Un intitulé que vous choisissez au moment où un permanent arrive, pour décider laquelle de ses capacités il a.
    ja: パーマネントが戦場に出るに際して選び、どの能力を持つかを決める見出し。

any-target:
  kind: Term
  rules: [115.4]
  en: [{text: any target, evidence: glossary 2026-08-07}]
  fr: [{text: n'importe quelle cible, evidence: card Shock}]
  ja: [{text: 任意の対象, reading: にんいのたいしょう, evidence: glossary 2026-01-16}]
  definition:
    en: Wording that lets you aim at a creature, a player, a planeswalker or a battle, but nothing else.
    fr: Une formule qui permet de viser une créature, un joueur, un planeswalker ou une bataille, mais rien d'autre.
    ja: クリーチャー、プレイヤー、プレインズウォーカー、バトルのいずれかだけを狙える表現。

apnap-order:
  kind: Term
  rules: [101.4]
  en:
    - {text: APNAP order, evidence: glossary 2026-08-07}
    - {text: "active player, nonactive player order", evidence: glossary 2026-08-07}
  fr: [{text: ordre APNAP, evidence: model}]
  ja:
    - {text: APNAP順, reading: あぷなっぷじゅん, evidence: glossary 2026-01-16}
    - {text: アクティブ・プレイヤー・非アクティブ・プレイヤー順, reading: あくてぃぶぷれいやーひあくてぃぶぷれいやーじゅん, evidence: glossary 2026-01-16}
  definition:
    en: "The order for simultaneous decisions: the active player first, then the others in turn order."
    fr: "L'ordre des décisions simultanées : le joueur actif d'abord, puis les autres dans l'ordre du tour."
    ja: 同時に行う決定の順番。アクティブ・プレイヤーが先で、残りはターン順に続く。

archenemy-player:
  kind: Term
  rules: [904.2a]
  en: [{text: archenemy, evidence: glossary 2026-08-07}]
  fr: [{text: archennemi, evidence: model}]
  ja: [{text: 魔王, reading: まおう, evidence: glossary 2026-01-16}]
  definition:
    en: The player who uses a scheme deck, normally alone against the others.
    fr: Le joueur qui utilise un deck de machinations, normalement seul contre les autres.
    ja: 計略デッキを使い、通常は単独で他の全員と戦うプレイヤー。

artifact-creature:
  kind: Term
  rules: [301, 302]
  en: [{text: artifact creature, evidence: glossary 2026-08-07}]
  fr: [{text: créature-artefact, evidence: card Wretched Doll}]
  ja: [{text: アーティファクト・クリーチャー, reading: あーてぃふぁくとくりーちゃー, evidence: glossary 2026-01-16}]
  definition:
    en: A creature that is also an artifact, and is affected by whatever affects either.
    fr: Une créature qui est aussi un artefact, et subit tout ce qui touche l'un ou l'autre.
    ja: アーティファクトでもあるクリーチャー。どちらに作用するものからも影響を受ける。

artifact-land:
  kind: Term
  rules: [301, 305]
  en: [{text: artifact land, evidence: glossary 2026-08-07}]
  fr: [{text: terrain-artefact, evidence: card Treasure Vault}]
  ja: [{text: アーティファクト・土地, reading: あーてぃふぁくととち, evidence: glossary 2026-01-16}]
  definition:
    en: A land that is also an artifact. It is played, never cast.
    fr: Un terrain qui est aussi un artefact. Il se joue, et ne se lance jamais.
    ja: アーティファクトでもある土地。プレイするものであり、唱えることはない。

artifact-type:
  kind: Term
  rules: [301, 205.3g]
  en: [{text: artifact type, evidence: glossary 2026-08-07}]
  fr: [{text: type d'artefact, evidence: model}]
  ja: [{text: アーティファクト・タイプ, reading: あーてぃふぁくとたいぷ, evidence: glossary 2026-01-16}]
  definition:
    en: A subtype for artifacts, such as Equipment or Treasure.
    fr: Un sous-type pour les artefacts, comme équipement ou trésor.
    ja: 装備品や宝物など、アーティファクトのサブタイプ。

as-though:
  kind: Term
  rules: [609.4]
  en: [{text: as though, evidence: glossary 2026-08-07}]
  fr: [{text: comme si, evidence: card Hotshot Mechanic}]
  ja: [{text: かのように, reading: かのように, evidence: glossary 2026-01-16}]
  definition:
    en: Wording that pretends something is true for the stated purpose only.
    fr: Une formule qui tient une chose pour vraie dans le seul but indiqué.
    ja: 示された目的に限って、あることを真とみなす表現。

assign-combat-damage:
  kind: Term
  rules: [510]
  en: [{text: assign combat damage, evidence: glossary 2026-08-07}]
  fr: [{text: attribuer des blessures de combat, evidence: "card Doran, the Siege Tower"}]
  ja: [{text: 戦闘ダメージの割り振り, reading: せんとうだめーじのわりふり, evidence: glossary 2026-01-16}]
  definition:
    en: To decide where a creature's combat damage goes, just before it is dealt.
    fr: Décider où vont les blessures de combat d'une créature, juste avant qu'elles soient infligées.
    ja: クリーチャーの戦闘ダメージの行き先を、与える直前に決めること。

attack:
  kind: Term
  core: true
  rules: [508]
  en: [{text: attack, evidence: glossary 2026-08-07}]
  fr: [{text: attaquer, evidence: card Boosted Sloop}]
  ja: [{text: 攻撃, reading: こうげき, evidence: glossary 2026-01-16}]
  definition:
    en: To declare a creature against a player, planeswalker or battle in combat.
    fr: Déclarer une créature contre un joueur, un planeswalker ou une bataille au combat.
    ja: 戦闘で、プレイヤー、プレインズウォーカー、バトルに向けてクリーチャーを指定すること。

attack-alone:
  kind: Term
  rules: [506.5]
  en: [{text: attack alone, evidence: glossary 2026-08-07}]
  fr: [{text: attaquer seul, evidence: card Militia Rallier}]
  ja: [{text: 単独で攻撃, reading: たんどくでこうげき, evidence: glossary 2026-01-16}]
  definition:
    en: To attack with no other creature declared alongside.
    fr: Attaquer sans qu'aucune autre créature soit déclarée en même temps.
    ja: 他のクリーチャーが一緒に指定されずに攻撃すること。

attacking-creature:
  kind: Term
  rules: [508]
  en: [{text: attacking creature, evidence: glossary 2026-08-07}]
  fr: [{text: créature attaquante, evidence: card Not on My Watch}]
  ja: [{text: 攻撃クリーチャー, reading: こうげきくりーちゃー, evidence: glossary 2026-01-16}]
  definition:
    en: A creature that was declared to attack or entered attacking, until it leaves combat or combat ends.
    fr: Une créature déclarée pour attaquer ou arrivée attaquante, jusqu'à ce qu'elle quitte le combat ou que le combat finisse.
    ja: 攻撃に指定されたか、攻撃した状態で出たクリーチャー。戦闘を離れるか戦闘が終わるまでそう呼ぶ。

attacking-team:
  kind: Term
  rules: [805]
  en: [{text: attacking team, evidence: glossary 2026-08-07}]
  fr: [{text: équipe attaquante, evidence: model}]
  ja: [{text: 攻撃チーム, reading: こうげきちーむ, evidence: glossary 2026-01-16}]
  definition:
    en: Where turns are shared, the team that may attack in this combat.
    fr: Quand les tours sont partagés, l'équipe qui peut attaquer pendant ce combat.
    ja: ターンを共有するとき、その戦闘で攻撃できるチーム。

attacks-and-isnt-blocked:
  kind: Term
  rules: [509.1h]
  en: [{text: attacks and isn't blocked, evidence: glossary 2026-08-07}]
  fr: [{text: attaque et n'est pas bloqué, evidence: card Guiltfeeder}]
  ja: [{text: 攻撃してブロックされなかった, reading: こうげきしてぶろっくされなかった, evidence: glossary 2026-01-16}]
  definition:
    en: A trigger condition that is met when the defending player has chosen not to block the creature, or cannot.
    fr: Une condition de déclenchement remplie quand le joueur défenseur a choisi de ne pas bloquer la créature, ou ne le peut pas.
    ja: 防御プレイヤーがそのクリーチャーをブロックしないことを選んだか、できないときに満たされる誘発条件。

attraction-deck:
  kind: Term
  rules: [717.2]
  en: [{text: Attraction deck, evidence: glossary 2026-08-07}]
  fr: [{text: deck d'attractions, evidence: model}]
  ja: [{text: アトラクション・デッキ, reading: あとらくしょんでっき, evidence: glossary 2026-01-16}]
  definition:
    en: "A separate deck of Attractions: at least ten in Constructed, or three in Limited."
    fr: "Un deck séparé d'attractions : au moins dix en Construit, ou trois en Limité."
    ja: アトラクションだけの別のデッキ。構築では10枚以上、リミテッドでは３枚以上。

base-power:
  kind: Term
  rules: [208.4b]
  en: [{text: base power, evidence: glossary 2026-08-07}]
  fr: [{text: force de base, evidence: card Withercrown}]
  ja: [{text: 基本のパワー, reading: きほんのぱわー, evidence: glossary 2026-01-16}]
  definition:
    en: A creature's power, printed or set by an effect, before bonuses, penalties and counters.
    fr: La force d'une créature, imprimée ou fixée par un effet, avant bonus, malus et marqueurs.
    ja: 修整やカウンターを適用する前の、印刷されたか効果で定められたクリーチャーのパワー。

base-toughness:
  kind: Term
  rules: [208.4b]
  en: [{text: base toughness, evidence: glossary 2026-08-07}]
  fr: [{text: endurance de base, evidence: card Starfield of Nyx}]
  ja: [{text: 基本のタフネス, reading: きほんのたふねす, evidence: glossary 2026-01-16}]
  definition:
    en: A creature's toughness, printed or set by an effect, before bonuses, penalties and counters.
    fr: L'endurance d'une créature, imprimée ou fixée par un effet, avant bonus, malus et marqueurs.
    ja: 修整やカウンターを適用する前の、印刷されたか効果で定められたクリーチャーのタフネス。

basic-land:
  kind: Term
  rules: [205.4c]
  en: [{text: basic land, evidence: glossary 2026-08-07}]
  fr: [{text: terrain de base, evidence: card Swamp}]
  ja: [{text: 基本土地, reading: きほんとち, evidence: card Swamp}]
  definition:
    en: A land whose type line says “basic”. Being a Forest, for example, is not enough.
    fr: Un terrain dont la ligne de type indique « de base ». Être une forêt, par exemple, ne suffit pas.
    ja: タイプ行に「基本」とある土地。たとえば森であるだけでは足りない。

basic-land-type:
  kind: Term
  rules: [305]
  en: [{text: basic land type, evidence: glossary 2026-08-07}]
  fr: [{text: type de terrain de base, evidence: card Thran Portal}]
  ja: [{text: 基本土地タイプ, reading: きほんとちたいぷ, evidence: glossary 2026-01-16}]
  definition:
    en: Plains, Island, Swamp, Mountain or Forest, each of which lets a land make its color of mana.
    fr: Plaine, île, marais, montagne ou forêt, dont chacun permet à un terrain de produire sa couleur de mana.
    ja: 平地、島、沼、山、森のいずれか。それぞれ対応する色のマナを土地が出せるようにする。

become:
  kind: Term
  rules: [603.2e]
  en: [{text: become, evidence: glossary 2026-08-07}]
  fr: [{text: devenir, evidence: card Gran-Gran}]
  ja: [{text: になる, reading: になる, evidence: glossary 2026-01-16}]
  definition:
    en: A word for the moment of a change, not for already being in that state.
    fr: Un mot qui désigne l'instant d'un changement, et non le fait d'être déjà dans cet état.
    ja: すでにその状態にあることではなく、変化の瞬間を指す語。

block:
  kind: Term
  core: true
  rules: [509]
  en: [{text: block, evidence: glossary 2026-08-07}]
  fr: [{text: bloquer, evidence: card Bloodghast}]
  ja: [{text: ブロック, reading: ぶろっく, evidence: glossary 2026-01-16}]
  definition:
    en: To set a creature in the way of an attacker, to intercept it.
    fr: Opposer une créature à un attaquant, pour l'intercepter.
    ja: 攻撃クリーチャーの前に自分のクリーチャーを立たせ、食い止めること。

block-alone:
  kind: Term
  rules: [506.5]
  en: [{text: block alone, evidence: glossary 2026-08-07}]
  fr: [{text: bloquer seul, evidence: card Craven Hulk}]
  ja: [{text: 単独でブロック, reading: たんどくでぶろっく, evidence: glossary 2026-01-16}]
  definition:
    en: To block with no other creature declared alongside.
    fr: Bloquer sans qu'aucune autre créature soit déclarée en même temps.
    ja: 他のクリーチャーが一緒に指定されずにブロックすること。

blocked-creature:
  kind: Term
  rules: [509]
  en: [{text: blocked creature, evidence: glossary 2026-08-07}]
  fr: [{text: créature bloquée, evidence: card Smite}]
  ja: [{text: ブロックされているクリーチャー, reading: ぶろっくされているくりーちゃー, evidence: glossary 2026-01-16}]
  definition:
    en: An attacking creature that has been blocked. It stays so even if whatever stopped it is gone.
    fr: Une créature attaquante qui a été bloquée. Elle le reste même si ce qui l'a arrêtée a disparu.
    ja: ブロックされた攻撃クリーチャー。止めた相手がいなくなってもその状態は続く。

blocking-creature:
  kind: Term
  rules: [509]
  en: [{text: blocking creature, evidence: glossary 2026-08-07}]
  fr: [{text: créature bloqueuse, evidence: card Devouring Light}]
  ja: [{text: ブロック・クリーチャー, reading: ぶろっくくりーちゃー, evidence: glossary 2026-01-16}]
  definition:
    en: A creature that was declared to block or entered blocking, until it leaves combat or combat ends.
    fr: Une créature déclarée pour bloquer ou arrivée bloqueuse, jusqu'à ce qu'elle quitte le combat ou que le combat finisse.
    ja: ブロックに指定されたか、ブロックした状態で出たクリーチャー。戦闘を離れるか戦闘が終わるまでそう呼ぶ。

booster-pack:
  kind: Term
  rules: [100.2b]
  en: [{text: booster pack, evidence: glossary 2026-08-07}]
  fr: [{text: booster, evidence: model}]
  ja: [{text: ブースター・パック, reading: ぶーすたーぱっく, evidence: glossary 2026-01-16}]
  definition:
    en: A sealed packet of assorted cards, opened for Limited games.
    fr: Un paquet scellé de cartes variées, qu'on ouvre pour les parties en Limité.
    ja: リミテッドで開封する、さまざまなカードが入った未開封の包み。

card:
  kind: Term
  core: true
  rules: [108]
  en: [{text: card, evidence: glossary 2026-08-07}]
  fr: [{text: carte, evidence: card Voyage Home}]
  ja: [{text: カード, reading: かーど, evidence: glossary 2026-01-16}]
  definition:
    en: A physical piece of the game, as opposed to a token or a copy.
    fr: Un élément physique du jeu, par opposition à un jeton ou à une copie.
    ja: トークンやコピーとは異なる、実物の札。

card-pool:
  kind: Term
  rules: [100.2b]
  en: [{text: card pool, evidence: glossary 2026-08-07}]
  fr: [{text: pool de cartes, evidence: model}]
  ja: [{text: カード・プール, reading: かーどぷーる, evidence: glossary 2026-01-16}]
  definition:
    en: The cards that you opened or picked in Limited, from which you build a deck, adding basic lands freely.
    fr: Les cartes ouvertes ou prises en Limité, avec lesquelles vous construisez un deck, en ajoutant librement des terrains de base.
    ja: リミテッドで開封または獲得したカード。基本土地を自由に足してデッキを組む。

card-type:
  kind: Term
  rules: [205]
  en: [{text: card type, evidence: glossary 2026-08-07}]
  fr: [{text: type de carte, evidence: card Peer Past the Veil}]
  ja: [{text: カード・タイプ, reading: かーどたいぷ, evidence: glossary 2026-01-16}]
  definition:
    en: The broad category of a card, such as creature or instant, which decides how it is used.
    fr: La grande catégorie d'une carte, comme créature ou éphémère, qui décide de son usage.
    ja: クリーチャーやインスタントなど、使い方を決めるカードの大分類。

change-a-target:
  kind: Term
  rules: [115.7]
  en: [{text: change a target, evidence: glossary 2026-08-07}]
  fr: [{text: remplacer une cible, evidence: card Spellskite}]
  ja: [{text: 対象を変える, reading: たいしょうをかえる, evidence: glossary 2026-01-16}]
  definition:
    en: To point a spell or ability at another legal target. If none exists, the original stays.
    fr: Diriger un sort ou une capacité vers une autre cible légale. S'il n'y en a pas, l'ancienne reste.
    ja: 呪文や能力を別の適正な対象に向けること。なければ元のままである。

characteristic:
  kind: Term
  rules: [109.3]
  en: [{text: characteristic, evidence: glossary 2026-08-07}]
  fr: [{text: caractéristique, evidence: card Outlaws' Merriment}]
  ja: [{text: 特性, reading: とくせい, evidence: glossary 2026-01-16}]
  definition:
    en: A trait that describes an object, such as its name, color or power. Being tapped is not such a trait.
    fr: Un trait qui décrit un objet, comme son nom, sa couleur ou sa force. Être engagé n'en est pas un.
    ja: 名前、色、パワーなど、オブジェクトを表す性質。タップ状態であることは含まない。

citys-blessing:
  kind: Term
  rules: [702.131]
  en: [{text: city's blessing, evidence: glossary 2026-08-07}]
  fr: [{text: agrément de la cité, evidence: card Arch of Orazca}]
  ja: [{text: 都市の承認, reading: としのしょうにん, evidence: glossary 2026-01-16}]
  definition:
    en: A title that ascend gives you for controlling ten permanents, and that you keep all game.
    fr: Un titre que l'ascension vous donne si vous contrôlez dix permanents, et que vous gardez toute la partie.
    ja: パーマネントを10個コントロールすると昇殿によって得られ、ゲーム中ずっと残る称号。

collector-number:
  kind: Term
  rules: [213]
  en: [{text: collector number, evidence: glossary 2026-08-07}]
  fr: [{text: numéro de collection, evidence: model}]
  ja: [{text: コレクター番号, reading: これくたーばんごう, evidence: glossary 2026-01-16}]
  definition:
    en: A card's number within its set, irrelevant to the game.
    fr: Le numéro d'une carte dans son extension, sans incidence sur le jeu.
    ja: セット内でのカードの番号。ゲームには関係しない。

color:
  kind: Term
  core: true
  rules: [105, 202]
  en: [{text: color, evidence: glossary 2026-08-07}]
  fr: [{text: couleur, evidence: card Veloheart Bike}]
  ja: [{text: 色, reading: いろ, evidence: glossary 2026-01-16}]
  definition:
    en: White, blue, black, red or green, as a trait of an object or of mana.
    fr: Le blanc, le bleu, le noir, le rouge ou le vert, comme trait d'un objet ou du mana.
    ja: オブジェクトやマナが持つ、白、青、黒、赤、緑の性質。

color-identity:
  kind: Term
  rules: [903.4]
  en: [{text: color identity, evidence: glossary 2026-08-07}]
  fr: [{text: identité couleur, evidence: card Command Tower}]
  ja: [{text: 固有色, reading: こゆうしょく, evidence: glossary 2026-01-16}]
  definition:
    en: A card's colors together with those of the mana symbols in its cost and rules text. Your commander's sets the limit for your deck.
    fr: Les couleurs d'une carte et celles des symboles de mana de son coût et de son texte de règles. Celle de votre commandant fixe la limite pour votre deck.
    ja: カードの色と、コストやルール・テキストにあるマナ・シンボルの色を合わせたもの。統率者のそれがデッキの範囲を決める。

color-indicator:
  kind: Term
  rules: [105, 204]
  en: [{text: color indicator, evidence: glossary 2026-08-07}]
  fr: [{text: indicateur de couleur, evidence: rule 204}]
  ja: [{text: 色指標, reading: いろしひょう, evidence: glossary 2026-01-16}]
  definition:
    en: A dot at the left of the type line that gives a card its color.
    fr: Une pastille à gauche de la ligne de type, qui donne sa couleur à une carte.
    ja: タイプ行の左にあり、カードの色を定める丸印。

colorless:
  kind: Term
  core: true
  rules: [105, 202]
  en: [{text: colorless, evidence: glossary 2026-08-07}]
  fr: [{text: incolore, evidence: card Nesting Bot}]
  ja: [{text: 無色, reading: むしょく, evidence: glossary 2026-01-16}]
  definition:
    en: Having none of the five colors.
    fr: Qui n'a aucune des cinq couleurs.
    ja: ５色のどれも持たないこと。

combat:
  kind: Term
  rules: [506]
  en: [{text: combat, evidence: glossary 2026-08-07}]
  fr: [{text: combat, evidence: card Full Throttle}]
  ja: [{text: 戦闘, reading: せんとう, evidence: card Full Throttle}]
  definition:
    en: The part of a turn in which creatures attack and block.
    fr: La partie d'un tour où les créatures attaquent et bloquent.
    ja: ターンのうち、クリーチャーが攻撃やブロックを行う部分。

combat-damage:
  kind: Term
  core: true
  rules: [510]
  en: [{text: combat damage, evidence: glossary 2026-08-07}]
  fr: [{text: blessures de combat, evidence: card Enduring Curiosity}]
  ja: [{text: 戦闘ダメージ, reading: せんとうだめーじ, evidence: glossary 2026-01-16}]
  definition:
    en: The damage that creatures deal by attacking and blocking, according to their power.
    fr: Les blessures que les créatures infligent en attaquant et en bloquant, selon leur force.
    ja: 攻撃やブロックによって、クリーチャーがパワーに応じて与えるダメージ。

commander:
  kind: Term
  core: true
  rules: [903.3]
  en: [{text: commander, evidence: glossary 2026-08-07}]
  fr: [{text: commandant, evidence: card Vial Smasher the Fierce}]
  ja: [{text: 統率者, reading: とうそつしゃ, evidence: glossary 2026-01-16}]
  definition:
    en: The legendary card that leads a deck in the variant of the same name, and starts in the command zone.
    fr: La carte légendaire qui mène un deck dans la variante du même nom, et débute dans la zone de commandement.
    ja: 同名の変種ルールでデッキを率い、統率領域から始まる伝説のカード。

commander-tax:
  kind: Term
  rules: [903.8]
  en: [{text: commander tax, evidence: glossary 2026-08-07}]
  fr: [{text: taxe de commandant, evidence: model}]
  ja: [{text: 統率者税, reading: とうそつしゃぜい, evidence: glossary 2026-01-16}]
  definition:
    en: The extra {2} that casting a commander from the command zone takes for each earlier time you did so.
    fr: Les {2} de plus qu'il faut pour lancer un commandant depuis la zone de commandement, pour chaque fois où vous l'avez déjà fait.
    ja: 統率者を統率領域から唱える際、それまでにそうした回数ごとに余分にかかる{2}。

complete-a-dungeon:
  kind: Term
  rules: [309]
  en: [{text: complete a dungeon, evidence: glossary 2026-08-07}]
  fr: [{text: terminer un donjon, evidence: card Gloom Stalker}]
  ja: [{text: 踏破, reading: とうは, evidence: glossary 2026-01-16}]
  definition:
    en: To finish a dungeon's last room, so that its card leaves the game.
    fr: Achever la dernière pièce d'un donjon, dont la carte quitte alors la partie.
    ja: ダンジョンの最後の部屋を終え、そのカードがゲームから取り除かれること。

concede:
  kind: Term
  rules: [104]
  en: [{text: concede, evidence: glossary 2026-08-07}]
  fr: [{text: concéder, evidence: model}]
  ja: [{text: 投了, reading: とうりょう, evidence: glossary 2026-01-16}]
  definition:
    en: To give up, which you may do at any moment; you lose at once.
    fr: Abandonner, ce qui est permis à tout moment ; vous perdez aussitôt.
    ja: 勝負を諦めること。いつでも行え、ただちに敗北する。

continuous-effect:
  kind: Term
  core: true
  rules: [611]
  en: [{text: continuous effect, evidence: glossary 2026-08-07}]
  fr: [{text: effet continu, evidence: model}]
  ja: [{text: 継続的効果, reading: けいぞくてきこうか, evidence: glossary 2026-01-16}]
  definition:
    en: An effect that keeps changing objects, players or rules for some time.
    fr: Un effet qui modifie objets, joueurs ou règles pendant un certain temps.
    ja: 一定の間、オブジェクトやプレイヤーやルールを変え続ける効果。

control:
  kind: Term
  core: true
  rules: [108.4]
  en: [{text: control, evidence: glossary 2026-08-07}]
  fr:
    - {text: contrôler, evidence: card Founding of Omashu}
    - {text: contrôle, evidence: card Founding of Omashu}
  ja: [{text: コントロール, reading: こんとろーる, evidence: glossary 2026-01-16}]
  definition:
    en: To be the player who uses an object and decides for it, whoever its owner is.
    fr: Être le joueur qui utilise un objet et décide pour lui, quel qu'en soit le propriétaire.
    ja: オーナーが誰であれ、そのオブジェクトを使い、選択を行うプレイヤーであること。

control-another-player:
  kind: Term
  rules: [723]
  en: [{text: control another player, evidence: glossary 2026-08-07}]
  fr: [{text: contrôler un autre joueur, evidence: model}]
  ja: [{text: 他のプレイヤーをコントロールする, reading: ほかのぷれいやーをこんとろーるする, evidence: glossary 2026-01-16}]
  definition:
    en: To make a player's game decisions for them. You cannot make them concede.
    fr: Prendre les décisions de jeu d'un joueur à sa place. Vous ne pouvez pas le faire concéder.
    ja: プレイヤーのゲーム上の決定を代行すること。投了させることはできない。

controller:
  kind: Term
  core: true
  rules: [108.4, 109.4]
  en:
    - {text: controller, evidence: glossary 2026-08-07}
    - {text: caster, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: contrôleur, evidence: card Rakdos Charm}]
  ja:
    - {text: コントローラー, reading: こんとろーらー, evidence: glossary 2026-01-16}
    - {text: 呪文をかけたプレイヤー, reading: じゅもんをかけたぷれいやー, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: The player who at present uses a permanent, spell or ability.
    fr: Le joueur qui dispose actuellement d'un permanent, d'un sort ou d'une capacité.
    ja: パーマネント、呪文、能力を現在使う立場にあるプレイヤー。

copiable-value:
  kind: Term
  rules: [613.2, 707.2]
  en: [{text: copiable value, evidence: glossary 2026-08-07}]
  fr: [{text: valeur copiable, evidence: model}]
  ja: [{text: コピー可能な値, reading: こぴーかのうなあたい, evidence: glossary 2026-01-16}]
  definition:
    en: "What a copy takes from the original: mainly what is printed, without counters or most later changes."
    fr: "Ce qu'une copie reprend de l'original : surtout ce qui est imprimé, sans les marqueurs ni la plupart des changements ultérieurs."
    ja: コピーが元から写し取るもの。主に印刷された内容で、カウンターや後からの変更の大半は含まない。

copy:
  kind: Term
  core: true
  rules: [707]
  en: [{text: copy, evidence: glossary 2026-08-07}]
  fr: [{text: copie, evidence: card Relm's Sketching}]
  ja: [{text: コピー, reading: こぴー, evidence: glossary 2026-01-16}]
  definition:
    en: An object that takes its copiable values from another.
    fr: Un objet qui tient d'un autre ses valeurs copiables.
    ja: 他のものからコピー可能な値を写し取ったオブジェクト。

copy-action:
  kind: Term
  core: true
  rules: [707.10]
  en: [{text: copy, evidence: glossary 2026-08-07}]
  fr: [{text: copier, evidence: card Relm's Sketching}]
  ja: [{text: コピーする, reading: こぴーする, evidence: card Relm's Sketching}]
  definition:
    en: To make a duplicate of a spell, ability or card.
    fr: Produire un double d'un sort, d'une capacité ou d'une carte.
    ja: 呪文、能力、カードの写しを作ること。

cost:
  kind: Term
  core: true
  rules: [118]
  en: [{text: cost, evidence: glossary 2026-08-07}]
  fr: [{text: coût, evidence: card Voyager Quickwelder}]
  ja: [{text: コスト, reading: こすと, evidence: glossary 2026-01-16}]
  definition:
    en: What a player must pay or do to get something done.
    fr: Ce qu'un joueur doit payer ou faire pour obtenir quelque chose.
    ja: 何かを行うためにプレイヤーが支払う、または実行するもの。

counter-marker:
  kind: Term
  core: true
  rules: [122]
  en: [{text: counter, evidence: glossary 2026-08-07}]
  fr:
    - {text: marqueur, evidence: card Marketback Walker}
    - {text: compteur, status: forbidden, evidence: model}
  ja: [{text: カウンター, reading: かうんたー, evidence: glossary 2026-01-16}]
  definition:
    en: A marker on an object or player that changes it or keeps a tally.
    fr: Un repère posé sur un objet ou un joueur, qui le modifie ou tient un compte.
    ja: オブジェクトやプレイヤーの上に置き、性質を変えたり数を記録したりする印。

creature-type:
  kind: Term
  rules: [302, 308]
  en: [{text: creature type, evidence: glossary 2026-08-07}]
  fr: [{text: type de créature, evidence: card Three Tree Mascot}]
  ja: [{text: クリーチャー・タイプ, reading: くりーちゃーたいぷ, evidence: glossary 2026-01-16}]
  definition:
    en: A subtype for creatures and kindred cards, such as Elf.
    fr: Un sous-type pour les créatures et les cartes de clan, comme elfe.
    ja: エルフなど、クリーチャーや同族カードのサブタイプ。

crime:
  kind: Term
  rules: [700.13]
  en: [{text: crime, evidence: glossary 2026-08-07}]
  fr: [{text: crime, evidence: "card Vadmir, New Blood"}]
  ja: [{text: 悪事, reading: あくじ, evidence: glossary 2026-01-16}]
  definition:
    en: Targeting an opponent, something they control or a card in their graveyard.
    fr: Le fait de cibler un adversaire, quelque chose qu'il contrôle ou une carte de son cimetière.
    ja: 対戦相手、それがコントロールするもの、またはその墓地のカードを対象とすること。

damage:
  kind: Term
  core: true
  rules: [120]
  en: [{text: damage, evidence: glossary 2026-08-07}]
  fr:
    - {text: blessure, evidence: card Lightning Strike}
    - {text: dégât, status: forbidden, evidence: model}
    - {text: dommage, status: forbidden, evidence: model}
  ja:
    - {text: ダメージ, reading: だめーじ, evidence: glossary 2026-01-16}
    - {text: 損害, reading: そんがい, status: forbidden, evidence: model}
  definition:
    en: Harm from a source, which reduces players' life and can destroy creatures.
    fr: Le tort causé par une source, qui réduit les points de vie des joueurs et peut détruire les créatures.
    ja: 発生源が及ぼす害で、プレイヤーのライフを減らし、クリーチャーを破壊しうる。

day:
  kind: Term
  rules: [731, 702.145]
  en: [{text: day, evidence: glossary 2026-08-07}]
  fr: [{text: jour, evidence: card Firmament Sage}]
  ja: [{text: 昼, reading: ひる, evidence: glossary 2026-01-16}]
  definition:
    en: A state of the game that gives way to night after a turn whose active player cast no spell.
    fr: Un état de la partie qui cède la place à la nuit après un tour où le joueur actif n'a lancé aucun sort.
    ja: アクティブ・プレイヤーが呪文を唱えなかったターンの後で夜に変わる、ゲームの状態。

deal:
  kind: Term
  rules: [120.1]
  en: [{text: deal, evidence: glossary 2026-08-07}]
  fr: [{text: infliger, evidence: card Lightning Strike}]
  ja: [{text: 与える, reading: あたえる, evidence: glossary 2026-01-16}]
  definition:
    en: The verb for a source causing damage.
    fr: Le verbe employé quand une source cause des blessures.
    ja: 発生源がダメージを生じさせることを表す動詞。

deck:
  kind: Term
  core: true
  rules: [100, 103]
  en: [{text: deck, evidence: glossary 2026-08-07}]
  fr: [{text: deck, evidence: card Rat Colony}]
  ja: [{text: デッキ, reading: でっき, evidence: glossary 2026-01-16}]
  definition:
    en: The cards that a player brings to a game, which become their library.
    fr: Les cartes qu'un joueur apporte à une partie, et qui deviennent sa bibliothèque.
    ja: プレイヤーがゲームに持ち込み、ライブラリーとなるカードの束。

declare-attackers:
  kind: Term
  rules: [508.1]
  en: [{text: declare attackers, evidence: glossary 2026-08-07}]
  fr: [{text: déclaration des attaquants, evidence: rule 508}]
  ja: [{text: 攻撃クリーチャー指定, reading: こうげきくりーちゃーしてい, evidence: glossary 2026-01-16}]
  definition:
    en: To announce all at once which creatures attack, and whom or what.
    fr: Annoncer d'un seul coup quelles créatures attaquent, et qui ou quoi.
    ja: どのクリーチャーが何を攻撃するかを一度に宣言すること。

declare-blockers:
  kind: Term
  rules: [509.1]
  en: [{text: declare blockers, evidence: glossary 2026-08-07}]
  fr: [{text: déclaration des bloqueurs, evidence: rule 509}]
  ja: [{text: ブロック・クリーチャー指定, reading: ぶろっくくりーちゃーしてい, evidence: glossary 2026-01-16}]
  definition:
    en: To announce all at once which untapped creatures block, and what each stops.
    fr: Annoncer d'un seul coup quelles créatures dégagées bloquent, et ce que chacune arrête.
    ja: どのアンタップ状態のクリーチャーが何をブロックするかを一度に宣言すること。

defending-player:
  kind: Term
  core: true
  rules: [506.2, 802]
  en: [{text: defending player, evidence: glossary 2026-08-07}]
  fr: [{text: joueur défenseur, evidence: card Falkenrath Perforator}]
  ja: [{text: 防御プレイヤー, reading: ぼうぎょぷれいやー, evidence: glossary 2026-01-16}]
  definition:
    en: A player who can be attacked in the current combat, even if no creature does so.
    fr: Un joueur qui peut être attaqué pendant le combat en cours, même si aucune créature ne le fait.
    ja: 現在の戦闘で攻撃されうるプレイヤー。実際に向かってくるクリーチャーがいなくても該当する。

defending-team:
  kind: Term
  rules: [805]
  en: [{text: defending team, evidence: glossary 2026-08-07}]
  fr: [{text: équipe défenseuse, evidence: model}]
  ja: [{text: 防御チーム, reading: ぼうぎょちーむ, evidence: glossary 2026-01-16}]
  definition:
    en: Where turns are shared, the team that can be attacked in this combat.
    fr: Quand les tours sont partagés, l'équipe qui peut être attaquée pendant ce combat.
    ja: ターンを共有するとき、その戦闘で攻撃されうるチーム。

defense:
  kind: Term
  rules: [210, 310]
  en: [{text: defense, evidence: glossary 2026-08-07}]
  fr: [{text: défense, evidence: card Etched Host Doombringer}]
  ja: [{text: 守備値, reading: しゅびち, evidence: glossary 2026-01-16}]
  definition:
    en: How much more damage a battle can take, tracked with counters.
    fr: La quantité de blessures qu'une bataille peut encore subir, suivie avec des marqueurs.
    ja: バトルがあとどれだけのダメージに耐えられるかを、カウンターで表した値。

dependency:
  kind: Term
  rules: [613.8]
  en: [{text: dependency, evidence: glossary 2026-08-07}]
  fr: [{text: dépendance, evidence: model}]
  ja: [{text: 依存性, reading: いぞんせい, evidence: glossary 2026-01-16}]
  definition:
    en: The exception by which an effect waits for another in its layer that would change what it does or applies to.
    fr: L'exception par laquelle un effet en attend un autre de sa couche, qui changerait ce qu'il fait ou ce qu'il touche.
    ja: ある効果が、その内容や適用先を変える同じ種類別の別のものを待ってから適用されるという例外。

devotion:
  kind: Term
  rules: [700.5]
  en: [{text: devotion, evidence: glossary 2026-08-07}]
  fr: [{text: dévotion, evidence: card Bloodthirsty Ogre}]
  ja: [{text: 信心, reading: しんじん, evidence: glossary 2026-01-16}]
  definition:
    en: For a given color, how many of its mana symbols your permanents show in their mana costs.
    fr: Pour une couleur donnée, le nombre de ses symboles de mana dans les coûts de mana de vos permanents.
    ja: あなたのパーマネントのマナ・コストにある、特定の色のマナ・シンボルの数。

door:
  kind: Term
  rules: [709]
  en: [{text: door, evidence: glossary 2026-08-07}]
  fr: [{text: accès, evidence: card Marina Vendrell}]
  ja: [{text: ドア, reading: どあ, evidence: glossary 2026-01-16}]
  definition:
    en: Either half of a Room, locked or unlocked separately.
    fr: Chaque moitié d'une pièce, verrouillée ou déverrouillée séparément.
    ja: 部屋のそれぞれの半分。別々に閉鎖や開放が行われる。

double-faced-card:
  kind: Term
  rules: [712]
  en: [{text: double-faced card, evidence: glossary 2026-08-07}]
  fr: [{text: carte recto-verso, evidence: card Moonmist}]
  ja: [{text: 両面カード, reading: りょうめんかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A card printed on both sides, without the usual back.
    fr: Une carte imprimée des deux côtés, sans le dos habituel.
    ja: 通常の裏面がなく、両側に内容が印刷されたカード。

draft:
  kind: Term
  rules: [100.2b]
  en: [{text: draft, evidence: glossary 2026-08-07}]
  fr: [{text: draft, evidence: model}]
  ja: [{text: ドラフト, reading: どらふと, evidence: glossary 2026-01-16}]
  definition:
    en: A Limited format in which booster packs go round the table and everyone picks a card from each in order to build a deck.
    fr: Un format Limité où les boosters circulent autour de la table et où chacun y prend une carte à la fois pour construire un deck.
    ja: ブースター・パックを回し、各自がカードを取っていってデッキを組むリミテッドの形式。

draft-round:
  kind: Term
  rules: [905.1a, 905.1b]
  en: [{text: draft round, evidence: glossary 2026-08-07}]
  fr: [{text: ronde de draft, evidence: model}]
  ja: [{text: ドラフト・ラウンド, reading: どらふとらうんど, evidence: glossary 2026-01-16}]
  definition:
    en: The part of a draft from everyone opening a booster pack until those are empty.
    fr: La partie d'un draft qui va de l'ouverture d'un booster par chacun jusqu'à leur épuisement.
    ja: ドラフトのうち、全員がブースター・パックを開けてから取り終えるまでの区切り。

draw:
  kind: Term
  core: true
  rules: [121]
  en: [{text: draw, evidence: glossary 2026-08-07}]
  fr: [{text: piocher, evidence: card Roadside Blowout}]
  ja: [{text: 引く, reading: ひく, evidence: glossary 2026-01-16}]
  definition:
    en: To take the top card of one's library into one's hand, when told so by this word.
    fr: Prendre en main la carte du dessus de sa bibliothèque, quand ce mot le demande.
    ja: この語の指示により、ライブラリーの一番上のカードを手札に取ること。

draw-result:
  kind: Term
  rules: [104.4]
  en: [{text: draw, evidence: glossary 2026-08-07}]
  fr: [{text: partie nulle, evidence: model}]
  ja: [{text: 引き分け, reading: ひきわけ, evidence: glossary 2026-01-16}]
  definition:
    en: The end of a game with no winner, as when everyone left loses at once.
    fr: La fin d'une partie sans vainqueur, par exemple quand tous ceux qui restent perdent en même temps.
    ja: 残った全員が同時に敗北したときなど、勝者のいないゲームの結末。

dungeon-room:
  kind: Term
  rules: [309.4]
  en: [{text: room, evidence: glossary 2026-08-07}]
  fr: [{text: pièce, evidence: card Marina Vendrell}]
  ja: [{text: 部屋, reading: へや, evidence: card Marina Vendrell}]
  definition:
    en: A space on a dungeon, with an ability that triggers when you arrive.
    fr: Une case d'un donjon, avec une capacité qui se déclenche quand vous y parvenez.
    ja: ダンジョンの区画。到着したときに誘発する能力を持つ。

effect:
  kind: Term
  core: true
  rules: [609]
  en: [{text: effect, evidence: glossary 2026-08-07}]
  fr: [{text: effet, evidence: card Valorous Stance}]
  ja: [{text: 効果, reading: こうか, evidence: glossary 2026-01-16}]
  definition:
    en: What a spell or ability brings about in the game.
    fr: Ce qu'un sort ou une capacité produit dans la partie.
    ja: 呪文や能力がゲームにもたらす結果。

emblem:
  kind: Term
  core: true
  rules: [114]
  en: [{text: emblem, evidence: glossary 2026-08-07}]
  fr: [{text: emblème, evidence: card Narset Transcendent}]
  ja: [{text: 紋章, reading: もんしょう, evidence: glossary 2026-01-16}]
  definition:
    en: A lasting holder of abilities, which a player keeps in the command zone.
    fr: Un support durable de capacités, qu'un joueur garde dans la zone de commandement.
    ja: プレイヤーが統率領域に持ち続ける、能力だけを備えた印。

emperor:
  kind: Term
  rules: [809]
  en: [{text: emperor, evidence: glossary 2026-08-07}]
  fr: [{text: empereur, evidence: model}]
  ja: [{text: 皇帝, reading: こうてい, evidence: glossary 2026-01-16}]
  definition:
    en: The player seated between the generals, whose defeat is that of the whole team.
    fr: Le joueur assis entre les généraux, dont la défaite est celle de toute l'équipe.
    ja: 将軍の間に座るプレイヤー。その敗北はチーム全体の敗北となる。

enchantment-type:
  kind: Term
  rules: [303, 205.3h]
  en: [{text: enchantment type, evidence: glossary 2026-08-07}]
  fr: [{text: type d'enchantement, evidence: model}]
  ja: [{text: エンチャント・タイプ, reading: えんちゃんとたいぷ, evidence: glossary 2026-01-16}]
  definition:
    en: A subtype for enchantments, such as Aura or Saga.
    fr: Un sous-type pour les enchantements, comme aura ou saga.
    ja: オーラや英雄譚など、エンチャントのサブタイプ。

encounter:
  kind: Term
  rules: [312]
  en: [{text: encounter, evidence: glossary 2026-08-07}]
  fr: [{text: rencontrer, evidence: card Mutual Epiphany}]
  ja: [{text: 遭遇, reading: そうぐう, evidence: glossary 2026-01-16}]
  definition:
    en: To come upon a phenomenon as the next card of a planar deck.
    fr: Tomber sur un phénomène comme carte suivante d'un deck planaire.
    ja: 次元デッキの次のカードとして現象がめくれること。

end-the-combat-phase:
  kind: Term
  rules: [724]
  en: [{text: end the combat phase, evidence: glossary 2026-08-07}]
  fr: [{text: terminer la phase de combat, evidence: model}]
  ja: [{text: 戦闘フェイズを終了する, reading: せんとうふぇいずをしゅうりょうする, evidence: glossary 2026-01-16}]
  definition:
    en: To exile everything on the stack, stop combat and go straight to the next phase.
    fr: Exiler tout ce qui est sur la pile, arrêter le combat et aller directement à la phase suivante.
    ja: スタック上のものをすべて追放し、戦闘を打ち切って次のフェイズへ進むこと。

end-the-turn:
  kind: Term
  rules: [724]
  en: [{text: end the turn, evidence: glossary 2026-08-07}]
  fr: [{text: terminer le tour, evidence: card Glorious End}]
  ja: [{text: ターンを終了する, reading: たーんをしゅうりょうする, evidence: glossary 2026-01-16}]
  definition:
    en: To exile everything on the stack and go straight to the cleanup step.
    fr: Exiler tout ce qui est sur la pile et aller directement à l'étape de nettoyage.
    ja: スタック上のものをすべて追放し、クリンナップ・ステップへ直行すること。

enduring-story:
  kind: Term
  rules: [702.195]
  en: [{text: enduring story, evidence: glossary 2026-08-07}]
  fr: [{text: récit durable, evidence: model}]
  ja: [{text: 不朽の物語, reading: ふきゅうのものがたり, evidence: model}]
  definition:
    en: A title that storied gives you for the whole game once you control three historic permanents.
    fr: Un titre obtenu pour toute la partie grâce au mot-clé « légende vivante », dès que vous contrôlez trois permanents historiques.
    ja: 歴史的なパーマネントを３つコントロールすると物語によって得られ、ゲーム中ずっと残る称号。

event:
  kind: Term
  rules: [700.1]
  en: [{text: event, evidence: glossary 2026-08-07}]
  fr: [{text: événement, evidence: "rule 404.1, before 2009"}]
  ja: [{text: イベント, reading: いべんと, evidence: glossary 2026-01-16}]
  definition:
    en: Any occurrence in a game, which may trigger abilities or be replaced.
    fr: Tout ce qui se produit dans une partie, et qui peut déclencher des capacités ou être remplacé.
    ja: ゲーム中に起こるあらゆること。能力を誘発させたり、置換されたりする。

excess-damage:
  kind: Term
  rules: [120.4a]
  en: [{text: excess damage, evidence: glossary 2026-08-07}]
  fr: [{text: surplus de blessures, evidence: card Flame Spill}]
  ja: [{text: 余剰のダメージ, reading: よじょうのだめーじ, evidence: glossary 2026-01-16}]
  definition:
    en: Damage beyond what it takes to kill a creature or use up a planeswalker's loyalty or a battle's defense.
    fr: Les blessures au-delà de ce qu'il faut pour tuer une créature ou épuiser la loyauté d'un planeswalker ou la défense d'une bataille.
    ja: クリーチャーを倒す、またはプレインズウォーカーの忠誠度やバトルの守備値をなくすのに必要な分を超えたダメージ。

expend:
  kind: Term
  rules: [700.14]
  en: [{text: expend, evidence: glossary 2026-08-07}]
  fr: [{text: débourser, evidence: card Wandertale Mentor}]
  ja: [{text: 積算, reading: せきさん, evidence: glossary 2026-01-16}]
  definition:
    en: To bring the total mana that you have spent on spells this turn to the stated number.
    fr: Porter au nombre indiqué le total de mana que vous avez dépensé en sorts ce tour-ci.
    ja: このターンに呪文に使ったマナの合計が、示された数に達すること。

extra-turn:
  kind: Term
  rules: [500.7, 805.8]
  en: [{text: extra turn, evidence: glossary 2026-08-07}]
  fr: [{text: tour supplémentaire, evidence: card Temporal Mastery}]
  ja: [{text: 追加のターン, reading: ついかのたーん, evidence: glossary 2026-01-16}]
  definition:
    en: A turn that an effect inserts into the normal order; the most recent is taken first.
    fr: Un tour qu'un effet insère dans l'ordre normal ; le plus récent a lieu en premier.
    ja: 効果によって通常の順番に挿入されるターン。最も新しいものから行う。

face-down:
  kind: Term
  rules: [110.5, 702.37]
  en: [{text: face down, evidence: glossary 2026-08-07}]
  fr: [{text: face cachée, evidence: card Unable to Scream}]
  ja: [{text: 裏向き, reading: うらむき, evidence: glossary 2026-01-16}]
  definition:
    en: With its front hidden. Such a permanent is by default a nameless 2/2 creature.
    fr: Dont le recto est dissimulé. Un tel permanent est par défaut une créature 2/2 sans nom.
    ja: 表面が隠された状態。そのようなパーマネントは、原則として名前のない2/2のクリーチャーである。

face-up:
  kind: Term
  rules: [110.5, 702.37]
  en: [{text: face up, evidence: glossary 2026-08-07}]
  fr: [{text: face visible, evidence: card Reality Is Mine to Control}]
  ja: [{text: オモテ向き, reading: おもてむき, evidence: glossary 2026-01-16}]
  definition:
    en: With its front showing, as permanents normally are.
    fr: Dont le recto est apparent, comme c'est normalement le cas des permanents.
    ja: 表面が見えている状態。パーマネントは通常この状態である。

flavor-text:
  kind: Term
  rules: [207.2]
  en: [{text: flavor text, evidence: glossary 2026-08-07}]
  fr: [{text: texte d'ambiance, evidence: model}]
  ja: [{text: フレイバー・テキスト, reading: ふれいばーてきすと, evidence: glossary 2026-01-16}]
  definition:
    en: Italic lines that give a card atmosphere and change nothing in the game.
    fr: Des lignes en italique qui donnent son atmosphère à une carte et ne changent rien au jeu.
    ja: カードに雰囲気を添える斜体の文。ゲームには影響しない。

flavor-word:
  kind: Term
  rules: [207.2d]
  en: [{text: flavor word, evidence: glossary 2026-08-07}]
  fr: [{text: mot d'ambiance, evidence: model}]
  ja: [{text: フレイバー語, reading: ふれいばーご, evidence: glossary 2026-01-16}]
  definition:
    en: An italic heading that says what an ability stands for in the story, and does nothing itself.
    fr: Un intitulé en italique qui dit ce qu'une capacité représente dans l'histoire, et ne fait rien lui-même.
    ja: 能力が物語上何を表すかを示す斜体の見出し。それ自体は何もしない。

flip-a-coin:
  kind: Term
  rules: [705]
  en:
    - {text: flip a coin, evidence: rule 705.2}
    - {text: flipping a coin, evidence: glossary 2026-08-07}
  fr: [{text: jouer à pile ou face, evidence: card Karplusan Minotaur}]
  ja: [{text: コイン投げ, reading: こいんなげ, evidence: glossary 2026-01-16}]
  definition:
    en: To settle something by heads or tails, or by another agreed method with even odds.
    fr: Trancher par un tirage à la pièce, ou par une autre méthode convenue à chances égales.
    ja: 硬貨の表裏、または合意した等確率の方法で物事を決めること。

flip-card:
  kind: Term
  rules: [710]
  en: [{text: flip card, evidence: glossary 2026-08-07}]
  fr: [{text: carte à inversion, evidence: model}]
  ja: [{text: 反転カード, reading: はんてんかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A card whose lower half is printed upside down and takes over once it is flipped.
    fr: Une carte dont la moitié basse est imprimée à l'envers et prend le relais une fois la carte inversée.
    ja: 下半分が逆さに印刷され、反転するとそちらが使われるカード。

flipped:
  kind: Term
  rules: [110.5, 710]
  en: [{text: flipped, evidence: glossary 2026-08-07}]
  fr: [{text: inversé, evidence: model}]
  ja: [{text: 反転状態, reading: はんてんじょうたい, evidence: glossary 2026-01-16}]
  definition:
    en: Said of a flip card that has been rotated to use its other half.
    fr: Se dit d'une carte à inversion qu'on a fait pivoter pour utiliser son autre moitié.
    ja: 反転カードが、上下を逆にしてもう半分を使っている状態。

foretold:
  kind: Term
  rules: [702.143]
  en: [{text: foretold, evidence: glossary 2026-08-07}]
  fr: [{text: prédit, evidence: card Poison the Cup}]
  ja: [{text: 予顕された, reading: よげんされた, evidence: glossary 2026-01-16}]
  definition:
    en: Said of a card exiled with foretell or marked so by an effect, and of the spell cast from it.
    fr: Se dit d'une carte exilée par la prédiction ou ainsi désignée par un effet, et du sort lancé à partir d'elle.
    ja: 予顕で追放されたか効果でそう指定されたカードと、それを唱えた呪文を指す。

full-party:
  kind: Term
  rules: [700.8]
  en: [{text: full party, evidence: glossary 2026-08-07}]
  fr: [{text: groupe complet, evidence: card Archpriest of Iona}]
  ja: [{text: 全員そろっている, reading: ぜんいんそろっている, evidence: glossary 2026-01-16}]
  definition:
    en: Four different creatures of yours that fill the places of Cleric, Rogue, Warrior and Wizard.
    fr: Quatre de vos créatures, différentes, qui tiennent les places de clerc, gredin, guerrier et sorcier.
    ja: クレリック、ならず者、戦士、ウィザードの枠を、あなたの別々のクリーチャー４体が埋めていること。

fused-split-spell:
  kind: Term
  rules: [702.102]
  en: [{text: fused split spell, evidence: glossary 2026-08-07}]
  fr: [{text: sort double fusionné, evidence: model}]
  ja: [{text: 融合した分割呪文, reading: ゆうごうしたぶんかつじゅもん, evidence: glossary 2026-01-16}]
  definition:
    en: A single spell made of both halves of a split card, cast with fuse.
    fr: Un sort unique formé des deux moitiés d'une carte double, lancé avec la fusion.
    ja: 融合で唱えられ、分割カードの両半分からなる単一の呪文。

general:
  kind: Term
  rules: [809]
  en: [{text: general, evidence: glossary 2026-08-07}]
  fr: [{text: général, evidence: model}]
  ja: [{text: 将軍, reading: しょうぐん, evidence: glossary 2026-01-16}]
  definition:
    en: A teammate who sits beside an emperor and serves as their escort.
    fr: Un équipier assis à côté d'un empereur et qui lui sert d'escorte.
    ja: 皇帝の脇に座り、その護衛を務めるチームメイト。

generic-mana:
  kind: Term
  rules: [107.4]
  en: [{text: generic mana, evidence: glossary 2026-08-07}]
  fr: [{text: mana générique, evidence: "card Jegantha, the Wellspring"}]
  ja: [{text: 不特定マナ, reading: ふとくていまな, evidence: glossary 2026-01-16}]
  definition:
    en: The part of a cost, such as {2}, that any mana can pay.
    fr: La partie d'un coût, comme {2}, que n'importe quel mana peut payer.
    ja: "{2}など、コストのうちどのマナでも支払える部分。"

goaded:
  kind: Term
  rules: [701.15]
  en: [{text: goaded, evidence: glossary 2026-08-07}]
  fr: [{text: incité, evidence: card The Sound of Drums}]
  ja: [{text: 使嗾された, reading: しそうされた, evidence: glossary 2026-01-16}]
  definition:
    en: Said of a creature that must attack, and if possible a player other than whoever forced it to.
    fr: Se dit d'une créature qui doit attaquer, et si possible un autre joueur que celui qui l'y a poussée.
    ja: クリーチャーが攻撃を強いられ、可能ならそう仕向けた者以外のプレイヤーに向かう状態。

hand-modifier:
  kind: Term
  rules: [211]
  en: [{text: hand modifier, evidence: glossary 2026-08-07}]
  fr: [{text: modificateur de main, evidence: rule 211}]
  ja: [{text: 手札補正子, reading: てふだほせいし, evidence: glossary 2026-01-16}]
  definition:
    en: The number on a vanguard card that adjusts its owner's starting hand size and maximum hand size.
    fr: Le nombre d'une carte vanguard qui ajuste la taille de la main de départ et la taille de main maximale de son propriétaire.
    ja: オーナーの初期手札枚数と手札の上限を増減させる、ヴァンガード・カードの数値。

harnessed:
  kind: Term
  rules: [701.64, 702.186]
  en: [{text: harnessed, evidence: glossary 2026-08-07}]
  fr: [{text: exploité, evidence: model}]
  ja: [{text: 装着済, reading: そうちゃくずみ, evidence: glossary 2026-01-16}]
  definition:
    en: Said of a permanent whose infinity abilities have been switched on.
    fr: Se dit d'un permanent dont les capacités d'infini ont été mises en service.
    ja: パーマネントのインフィニティ能力が有効になっている状態。

hidden-zone:
  kind: Term
  rules: [400.2]
  en: [{text: hidden zone, evidence: glossary 2026-08-07}]
  fr: [{text: zone cachée, evidence: model}]
  ja: [{text: 非公開領域, reading: ひこうかいりょういき, evidence: glossary 2026-01-16}]
  definition:
    en: "A zone whose cards are not open to everyone: a library or a hand."
    fr: "Une zone dont les cartes ne sont pas visibles de tous : une bibliothèque ou une main."
    ja: カードが全員には見えない領域。ライブラリーと手札がこれにあたる。

historic:
  kind: Term
  rules: [700.6]
  en: [{text: historic, evidence: glossary 2026-08-07}]
  fr: [{text: historique, evidence: card Coal Hill School}]
  ja: [{text: 歴史的な, reading: れきしてきな, evidence: glossary 2026-01-16}]
  definition:
    en: Said of anything that is legendary, an artifact or a Saga.
    fr: Se dit de tout ce qui est légendaire, un artefact ou une saga.
    ja: 伝説のもの、アーティファクト、英雄譚のいずれかであること。

hybrid-card:
  kind: Term
  rules: [202.2d]
  en: [{text: hybrid card, evidence: glossary 2026-08-07}]
  fr: [{text: carte hybride, evidence: model}]
  ja: [{text: 混成カード, reading: こんせいかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A card whose mana cost includes a hybrid mana symbol; it has every color shown there.
    fr: Une carte dont le coût de mana comprend un symbole de mana hybride ; elle a chaque couleur qui y figure.
    ja: マナ・コストに混成マナ・シンボルを含むカード。そこに示された色をすべて持つ。

if:
  kind: Term
  rules: [603.4]
  en: [{text: if, evidence: glossary 2026-08-07}]
  fr: [{text: si, evidence: card Spirespine}]
  ja: [{text: 場合, reading: ばあい, evidence: glossary 2026-01-16}]
  definition:
    en: A word that has its ordinary sense, except right after a trigger condition, where it is checked twice.
    fr: Un mot qui a son sens ordinaire, sauf juste après une condition de déclenchement, où il est vérifié deux fois.
    ja: 通常の意味の語。ただし誘発条件の直後では２回確認される。

illegal-action:
  kind: Term
  rules: [733]
  en: [{text: illegal action, evidence: glossary 2026-08-07}]
  fr: [{text: action illégale, evidence: model}]
  ja: [{text: 不正な処理, reading: ふせいなしょり, evidence: glossary 2026-01-16}]
  definition:
    en: Something done against the rules or an effect, which is then undone.
    fr: Un acte contraire aux règles ou à un effet, qui est ensuite annulé.
    ja: ルールや効果に反する行為。巻き戻される。

illegal-target:
  kind: Term
  rules: [608.2b]
  en: [{text: illegal target, evidence: glossary 2026-08-07}]
  fr: [{text: cible illégale, evidence: model}]
  ja: [{text: 不正な対象, reading: ふせいなたいしょう, evidence: glossary 2026-01-16}]
  definition:
    en: A target that has gone or stopped fitting the description, and so is left unaffected. If that is true of all of them, the spell or ability does not resolve.
    fr: Une cible qui a disparu ou ne répond plus à la description, et n'est donc pas affectée. Si c'est le cas de toutes, le sort ou la capacité ne se résout pas.
    ja: いなくなったか条件に合わなくなり、影響を受けない対象。すべてがそうなった場合、その呪文や能力は解決されない。

illustration:
  kind: Term
  rules: [203]
  en: [{text: illustration, evidence: glossary 2026-08-07}]
  fr: [{text: illustration, evidence: rule 203}]
  ja: [{text: 絵, reading: え, evidence: glossary 2026-01-16}]
  definition:
    en: A card's artwork, which the rules ignore.
    fr: L'image d'une carte, que les règles ignorent.
    ja: カードに描かれたイラスト。ルール上は無視される。

illustration-credit:
  kind: Term
  rules: [213]
  en: [{text: illustration credit, evidence: glossary 2026-08-07}]
  fr: [{text: crédit d'illustration, evidence: model}]
  ja: [{text: 絵の著作権表記, reading: えのちょさくけんひょうき, evidence: glossary 2026-01-16}]
  definition:
    en: The artist's signature line at the foot of a card.
    fr: La mention de l'artiste au bas d'une carte.
    ja: カードの下端にあるアーティストの表記。

in-response-to:
  kind: Term
  rules: [117.7]
  en: [{text: in response to, evidence: glossary 2026-08-07}]
  fr: [{text: en réponse à, evidence: model}]
  ja: [{text: 対応して, reading: たいおうして, evidence: glossary 2026-01-16}]
  definition:
    en: Done while another spell or ability waits on the stack, so as to resolve before it.
    fr: Fait pendant qu'un autre sort ou une autre capacité attend sur la pile, afin de se résoudre avant.
    ja: 他の呪文や能力がスタックで待つ間に行い、それより先に解決させること。

independent:
  kind: Term
  rules: [613.8]
  en: [{text: independent, evidence: glossary 2026-08-07}]
  fr: [{text: indépendant, evidence: model}]
  ja: [{text: 独立して, reading: どくりつして, evidence: glossary 2026-01-16}]
  definition:
    en: Said of effects with no dependency between them, which apply in timestamp order.
    fr: Se dit d'effets sans dépendance entre eux, qui s'appliquent dans l'ordre d'horodatage.
    ja: 効果の間に依存性がなく、タイムスタンプ順に適用されること。

initiative:
  kind: Term
  core: true
  rules: [726]
  en: [{text: initiative, evidence: glossary 2026-08-07}]
  fr: [{text: initiative, evidence: card Seasoned Dungeoneer}]
  ja: [{text: イニシアチブ, reading: いにしあちぶ, evidence: glossary 2026-01-16}]
  definition:
    en: A title that a single player holds at a time. They venture into Undercity on taking it and in each of their upkeeps, and lose it to whoever deals them combat damage.
    fr: Un titre détenu par un seul joueur à la fois. Il s'aventure dans la Citerraine en le prenant et à chacun de ses entretiens, et le cède à qui lui inflige des blessures de combat.
    ja: 同時に１人のプレイヤーだけが持つ称号。得たときと自分の各アップキープに地下街探索を行い、戦闘ダメージを与えてきた相手に奪われる。

instead:
  kind: Term
  rules: [614]
  en: [{text: instead, evidence: glossary 2026-08-07}]
  fr: [{text: à la place, evidence: card Leyline of Hope}]
  ja: [{text: 代わりに, reading: かわりに, evidence: glossary 2026-01-16}]
  definition:
    en: "The usual sign of a replacement effect: the original event never happens."
    fr: "Le signe habituel d'un effet de remplacement : l'événement d'origine n'a jamais lieu."
    ja: 置換効果の典型的な目印。元のイベントは起こらない。

intervening-if-clause:
  kind: Term
  rules: [603.4]
  en: [{text: "intervening \"if\" clause", evidence: glossary 2026-08-07}]
  fr:
    - {text: clause « si » intercalée, evidence: model}
    - {text: clause conditionnelle intermédiaire, evidence: model}
  ja: [{text: if節, reading: いふせつ, evidence: glossary 2026-01-16}]
  definition:
    en: A proviso right after a trigger condition, which must hold both when the ability triggers and when it resolves.
    fr: Une réserve placée juste après une condition de déclenchement, qui doit être vraie quand la capacité se déclenche et quand elle se résout.
    ja: 誘発条件の直後の但し書き。能力の誘発時と解決時の両方で真でなければならない。

keyword-action:
  kind: Term
  rules: [701]
  en: [{text: keyword action, evidence: glossary 2026-08-07}]
  fr: [{text: action mot-clé, evidence: model}]
  ja: [{text: キーワード処理, reading: きーわーどしょり, evidence: glossary 2026-01-16}]
  definition:
    en: A verb to which the rules give an exact procedure, such as scry or sacrifice.
    fr: Un verbe auquel les règles donnent une procédure précise, comme regard ou sacrifier.
    ja: 「占術」や「生け贄に捧げる」など、ルールで手順が定められた動詞。

land-type:
  kind: Term
  rules: [305, 205.3i]
  en: [{text: land type, evidence: glossary 2026-08-07}]
  fr: [{text: type de terrain, evidence: card Thran Portal}]
  ja: [{text: 土地タイプ, reading: とちたいぷ, evidence: glossary 2026-01-16}]
  definition:
    en: A subtype for lands, such as Forest or Desert.
    fr: Un sous-type pour les terrains, comme forêt ou désert.
    ja: 森や砂漠など、土地のサブタイプ。

last-known-information:
  kind: Term
  rules: [113.7a, 608.2b]
  en: [{text: last known information, evidence: glossary 2026-08-07}]
  fr: [{text: dernières informations connues, evidence: "rule 702.2d, 2011-02-04"}]
  ja: [{text: 最後の情報, reading: さいごのじょうほう, evidence: glossary 2026-01-16}]
  definition:
    en: How an object was just before it left a zone, used when something still needs to know.
    fr: L'état d'un objet juste avant qu'il quitte une zone, utilisé quand on en a encore besoin.
    ja: 領域を離れる直前のオブジェクトの状態。後から必要になったときに使う。

layer:
  kind: Term
  rules: [613]
  en: [{text: layer, evidence: glossary 2026-08-07}]
  fr: [{text: couche, evidence: model}]
  ja: [{text: 種類別, reading: しゅるいべつ, evidence: glossary 2026-01-16}]
  definition:
    en: Any of the seven stages in which continuous effects are applied, from copying to power and toughness.
    fr: Chacun des sept stades d'application des effets continus, de la copie à la force et à l'endurance.
    ja: コピーからパワーとタフネスまで、継続的効果を適用する７つの段階のそれぞれ。

legal-text:
  kind: Term
  rules: [213]
  en: [{text: legal text, evidence: glossary 2026-08-07}]
  fr: [{text: mentions légales, evidence: model}]
  ja: [{text: 著作権表記, reading: ちょさくけんひょうき, evidence: glossary 2026-01-16}]
  definition:
    en: The copyright and trademark notice at the foot of a card.
    fr: La mention de droits d'auteur et de marque au bas d'une carte.
    ja: カードの下端にある権利と商標の表示。

legend-rule:
  kind: Term
  rules: [704.5j]
  en:
    - {text: legend rule, evidence: glossary 2026-08-07}
    - {text: planeswalker uniqueness rule, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: règle de légende, evidence: card Mirror Gallery}]
  ja:
    - {text: レジェンド・ルール, reading: れじぇんどるーる, evidence: glossary 2026-01-16}
    - {text: プレインズウォーカーの唯一性ルール, reading: ぷれいんずうぉーかーのゆいいつせいるーる, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: If you control several legendary permanents that share a name, you keep just one, and the others go to the graveyard.
    fr: Si vous contrôlez plusieurs permanents légendaires de même nom, vous n'en gardez qu'un, et les autres vont au cimetière.
    ja: 同じ名前の伝説のパーマネントを複数コントロールしている場合、１つだけ残して他を墓地に置くルール。

lethal-damage:
  kind: Term
  rules: [120.4a, 120.6]
  en: [{text: lethal damage, evidence: glossary 2026-08-07}]
  fr: [{text: blessures mortelles, evidence: card Myr Matrix}]
  ja: [{text: 致死ダメージ, reading: ちしだめーじ, evidence: glossary 2026-01-16}]
  definition:
    en: Enough damage to match a creature's toughness, counting what it has already taken this turn.
    fr: Assez de blessures pour égaler l'endurance d'une créature, en comptant celles déjà subies ce tour-ci.
    ja: このターンにすでに受けた分と合わせて、クリーチャーのタフネスに達するダメージ。

level:
  kind: Term
  rules: [716]
  en: [{text: level, evidence: glossary 2026-08-07}]
  fr: [{text: niveau, evidence: card Joraga Treespeaker}]
  ja: [{text: レベル, reading: れべる, evidence: glossary 2026-01-16}]
  definition:
    en: The number that says how far a Class has advanced, and so which abilities it has.
    fr: Le nombre qui indique la progression d'une classe, et donc les capacités qu'elle a.
    ja: クラスがどこまで進み、どの能力を持つかを示す数。

leveler-card:
  kind: Term
  rules: [711]
  en: [{text: leveler card, evidence: glossary 2026-08-07}]
  fr: [{text: carte à niveaux, evidence: model}]
  ja: [{text: Lv系カード, reading: れべるけいかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A creature card whose size and abilities depend on the number of level counters on it.
    fr: Une carte de créature dont la taille et les capacités dépendent de son nombre de marqueurs « niveau ».
    ja: Lvカウンターの数によって大きさと能力が変わるクリーチャー・カード。

life:
  kind: Term
  core: true
  rules: [119]
  en: [{text: life, evidence: glossary 2026-08-07}]
  fr: [{text: point de vie, evidence: card The Last Ride}]
  ja: [{text: ライフ, reading: らいふ, evidence: glossary 2026-01-16}]
  definition:
    en: The points that keep a player in the game, who loses on running out.
    fr: Les points qui maintiennent un joueur dans la partie ; il perd quand il n'en a plus.
    ja: プレイヤーの持ち点で、尽きると敗北する。

life-modifier:
  kind: Term
  rules: [212]
  en: [{text: life modifier, evidence: glossary 2026-08-07}]
  fr: [{text: modificateur de points de vie, evidence: rule 212}]
  ja: [{text: ライフ補正子, reading: らいふほせいし, evidence: glossary 2026-01-16}]
  definition:
    en: The number on a vanguard card that adjusts its owner's starting life total.
    fr: Le nombre d'une carte vanguard qui ajuste le total de points de vie de départ de son propriétaire.
    ja: オーナーの初期ライフ総量を増減させる、ヴァンガード・カードの数値。

life-total:
  kind: Term
  rules: [119.1]
  en: [{text: life total, evidence: glossary 2026-08-07}]
  fr: [{text: total de points de vie, evidence: card Providence}]
  ja:
    - {text: ライフ総量, reading: らいふそうりょう, evidence: glossary 2026-01-16}
    - {text: ライフの総量, reading: らいふのそうりょう, evidence: card Providence}
  definition:
    en: How much life a player has now. At 0 or less, they lose.
    fr: Le nombre actuel de points de vie d'un joueur. À 0 ou moins, il perd.
    ja: プレイヤーの現在のライフの量。0以下になると敗北する。

limited-range-of-influence:
  kind: Term
  rules: [801]
  en: [{text: limited range of influence, evidence: glossary 2026-08-07}]
  fr: [{text: portée d'influence limitée, evidence: model}]
  ja: [{text: 影響範囲限定, reading: えいきょうはんいげんてい, evidence: glossary 2026-01-16}]
  definition:
    en: An option under which you can affect only players within a set number of seats.
    fr: Une option où vous ne pouvez affecter que les joueurs situés à un nombre donné de places au plus.
    ja: 決められた席数以内のプレイヤーにしか影響を及ぼせない選択ルール。

lock:
  kind: Term
  rules: [709.5g]
  en: [{text: lock, evidence: glossary 2026-08-07}]
  fr: [{text: verrouiller, evidence: card Marina Vendrell}]
  ja: [{text: 閉鎖, reading: へいさ, evidence: glossary 2026-01-16}]
  definition:
    en: To shut an open door of a Room, switching off its text.
    fr: Fermer un accès ouvert d'une pièce, ce qui neutralise son texte.
    ja: 部屋の開いたドアを閉じ、その文章を無効にすること。

locked:
  kind: Term
  rules: [709.5]
  en: [{text: locked, evidence: glossary 2026-08-07}]
  fr: [{text: verrouillé, evidence: card Ghostly Keybearer}]
  ja: [{text: 閉鎖された, reading: へいさされた, evidence: glossary 2026-01-16}]
  definition:
    en: Said of a shut door, which has no name, mana cost or rules text.
    fr: Se dit d'un accès fermé, qui n'a ni nom, ni coût de mana, ni texte de règles.
    ja: ドアが閉じていて、名前もマナ・コストもルール・テキストも持たない状態。

london-mulligan:
  kind: Term
  rules: [103.5]
  en: [{text: London mulligan, evidence: glossary 2026-08-07}]
  fr: [{text: mulligan de Londres, evidence: model}]
  ja: [{text: ロンドン・マリガン, reading: ろんどんまりがん, evidence: glossary 2026-01-16}]
  definition:
    en: "Today's mulligan: you draw a full new hand, then put a card under your library for each attempt given up."
    fr: "Le mulligan actuel : vous piochez une nouvelle main complète, puis mettez une carte sous votre bibliothèque par essai refusé."
    ja: 現行のマリガン。手札を全部引き直し、やり直した回数分のカードをライブラリーの下に置く。

loop:
  kind: Term
  rules: [732]
  en: [{text: loop, evidence: glossary 2026-08-07}]
  fr: [{text: boucle, evidence: model}]
  ja: [{text: ループ, reading: るーぷ, evidence: glossary 2026-01-16}]
  definition:
    en: A sequence that can repeat without end. If nobody can stop it, the game has no winner.
    fr: Une séquence qui peut se répéter sans fin. Si personne ne peut l'arrêter, la partie n'a pas de vainqueur.
    ja: 際限なく繰り返せる手順。誰にも止められない場合、ゲームは勝者なしで終わる。

lose-the-game:
  kind: Term
  rules: [104, 810.8]
  en: [{text: lose the game, evidence: glossary 2026-08-07}]
  fr: [{text: perdre la partie, evidence: card Lich's Mastery}]
  ja: [{text: ゲームに敗北する, reading: げーむにはいぼくする, evidence: glossary 2026-01-16}]
  definition:
    en: To be eliminated, for example by having no life, drawing from an empty library or having ten poison counters.
    fr: Être éliminé, par exemple en n'ayant plus de points de vie, en piochant dans une bibliothèque vide ou en ayant dix marqueurs « poison ».
    ja: ライフが尽きる、空のライブラリーから引く、毒カウンターが10個になるなどして脱落すること。

loyalty:
  kind: Term
  core: true
  rules: [209, 306.5]
  en: [{text: loyalty, evidence: glossary 2026-08-07}]
  fr: [{text: loyauté, evidence: card Settle the Score}]
  ja: [{text: 忠誠度, reading: ちゅうせいど, evidence: glossary 2026-01-16}]
  definition:
    en: The measure, kept in counters, of how much a planeswalker can still spend or withstand.
    fr: La mesure, tenue en marqueurs, de ce qu'un planeswalker peut encore dépenser ou subir.
    ja: プレインズウォーカーに残る力をカウンターで表した値。

main-game:
  kind: Term
  rules: [729]
  en: [{text: main game, evidence: glossary 2026-08-07}]
  fr: [{text: partie principale, evidence: model}]
  ja: [{text: メインゲーム, reading: めいんげーむ, evidence: glossary 2026-01-16}]
  definition:
    en: The game that is paused while its subgame takes place.
    fr: La partie mise en pause pendant que sa sous-partie a lieu.
    ja: サブゲームの間、中断されている元のゲーム。

mana:
  kind: Term
  core: true
  rules: [106, 107.4]
  en: [{text: mana, evidence: glossary 2026-08-07}]
  fr: [{text: mana, evidence: card Veloheart Bike}]
  ja: [{text: マナ, reading: まな, evidence: glossary 2026-01-16}]
  definition:
    en: The resource, mostly from lands, that pays for spells and abilities.
    fr: La ressource, issue surtout des terrains, qui paie sorts et capacités.
    ja: 主に土地から得られ、呪文や能力の支払いに使う資源。

mana-cost:
  kind: Term
  core: true
  rules: [202]
  en:
    - {text: mana cost, evidence: glossary 2026-08-07}
    - {text: casting cost, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: coût de mana, evidence: card Leyline of Mutation}]
  ja:
    - {text: マナ・コスト, reading: まなこすと, evidence: glossary 2026-01-16}
    - {text: キャスティング・コスト, reading: きゃすてぃんぐこすと, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: The symbols in a card's top corner, which give its usual price.
    fr: Les symboles du coin supérieur d'une carte, qui donnent son prix habituel.
    ja: カードの上隅に並び、唱えるのに通常必要なマナを示すシンボル。

mana-pool:
  kind: Term
  core: true
  rules: [106.4]
  en: [{text: mana pool, evidence: glossary 2026-08-07}]
  fr:
    - {text: réserve, evidence: card Unknown Shores}
    - {text: réserve de mana, evidence: card Mouth of Ronom}
  ja: [{text: マナ・プール, reading: まなぷーる, evidence: glossary 2026-01-16}]
  definition:
    en: Where a player's mana waits until it is spent or the step or phase ends.
    fr: L'endroit où le mana d'un joueur attend d'être dépensé, jusqu'à la fin de l'étape ou de la phase.
    ja: 使うか、ステップやフェイズが終わるまで、プレイヤーのマナをためておく場所。

mana-value:
  kind: Term
  core: true
  rules: [202.3]
  en:
    - {text: mana value, evidence: glossary 2026-08-07}
    - {text: converted mana cost, status: outdated, evidence: glossary 2026-08-07}
    - {text: total casting cost, status: outdated, evidence: glossary 2026-08-07}
  fr:
    - {text: valeur de mana, evidence: card Roadside Blowout}
    - {text: coût converti de mana, status: outdated, evidence: card Disdainful Stroke}
  ja:
    - {text: マナ総量, reading: まなそうりょう, evidence: glossary 2026-01-16}
    - {text: 点数で見たマナ・コスト, reading: てんすうでみたまなこすと, status: outdated, evidence: glossary 2026-01-16}
    - {text: 総キャスティング・コスト, reading: そうきゃすてぃんぐこすと, status: outdated, evidence: glossary 2026-01-16}
    - {text: マナ値, reading: まなち, status: forbidden, evidence: model}
  definition:
    en: A mana cost as a single number, with colors ignored.
    fr: Un coût de mana ramené à un seul nombre, sans égard aux couleurs.
    ja: 色を無視して、マナ・コストを１つの数にしたもの。

match:
  kind: Term
  rules: [100.6]
  en: [{text: match, evidence: glossary 2026-08-07}]
  fr: [{text: match, evidence: model}]
  ja: [{text: マッチ, reading: まっち, evidence: glossary 2026-01-16}]
  definition:
    en: A meeting between opponents in a tournament, usually decided by two wins.
    fr: Une confrontation entre adversaires en tournoi, qui se décide en général en deux victoires.
    ja: イベントでの対戦相手との勝負。通常は２勝で決まる。

maximum-hand-size:
  kind: Term
  rules: [402.2, 514.1]
  en: [{text: maximum hand size, evidence: glossary 2026-08-07}]
  fr:
    - {text: limite au nombre de cartes, evidence: card Thought Vessel}
    - {text: taille de main maximale, evidence: card Glorious End}
  ja: [{text: 手札の上限, reading: てふだのじょうげん, evidence: glossary 2026-01-16}]
  definition:
    en: How many cards you may keep in your cleanup step, normally seven; you discard the surplus.
    fr: Le nombre de cartes que vous pouvez garder à votre étape de nettoyage, normalement sept ; vous vous défaussez de l'excédent.
    ja: あなたのクリンナップ・ステップに残せるカードの枚数。通常は７枚で、超過分は捨てる。

meld-card:
  kind: Term
  rules: [712]
  en: [{text: meld card, evidence: glossary 2026-08-07}]
  fr: [{text: carte à assimilation, evidence: model}]
  ja: [{text: 合体カード, reading: がったいかーど, evidence: glossary 2026-01-16}]
  definition:
    en: Either of two cards whose backs join to form a single large permanent.
    fr: Chacune de deux cartes dont les versos s'assemblent en un seul grand permanent.
    ja: 裏側をつなげて単一の大きなパーマネントになる、２枚のカードのそれぞれ。

merged-permanent:
  kind: Term
  rules: [730]
  en: [{text: merged permanent, evidence: glossary 2026-08-07}]
  fr: [{text: permanent fusionné, evidence: model}]
  ja: [{text: 合同パーマネント, reading: ごうどうぱーまねんと, evidence: glossary 2026-01-16}]
  definition:
    en: A single permanent made of several overlaid cards or tokens, as with mutate.
    fr: Un permanent unique fait de plusieurs cartes ou jetons superposés, comme avec la mutation.
    ja: 変容などによって、複数のカードやトークンが重なってできた単一のパーマネント。

minimum-deck-size:
  kind: Term
  rules: [100.5]
  en: [{text: minimum deck size, evidence: glossary 2026-08-07}]
  fr: [{text: taille de deck minimale, evidence: "card Yorion, Sky Nomad"}]
  ja: [{text: デッキの最小枚数, reading: でっきのさいしょうまいすう, evidence: glossary 2026-01-16}]
  definition:
    en: "The fewest cards allowed in a deck: normally 60 in Constructed and 40 in Limited."
    fr: "Le plus petit nombre de cartes permis dans un deck : normalement 60 en Construit et 40 en Limité."
    ja: デッキに最低限必要なカードの枚数。通常、構築では60枚、リミテッドでは40枚。

modal:
  kind: Term
  rules: [700.2]
  en: [{text: modal, evidence: glossary 2026-08-07}]
  fr: [{text: modal, evidence: card Riku of Many Paths}]
  ja: [{text: モードを持つ, reading: もーどをもつ, evidence: glossary 2026-01-16}]
  definition:
    en: Said of a spell or ability that offers a list of modes to choose from.
    fr: Se dit d'un sort ou d'une capacité qui propose une liste de modes à choisir.
    ja: 呪文や能力が、選べるモードの一覧を示していること。

modal-double-faced-card:
  kind: Term
  rules: [712.3]
  en: [{text: modal double-faced card, evidence: glossary 2026-08-07}]
  fr: [{text: carte recto-verso modale, evidence: model}]
  ja: [{text: モードを持つ両面カード, reading: もーどをもつりょうめんかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A double-faced card that you play as whichever side you prefer.
    fr: Une carte recto-verso que vous jouez du côté que vous préférez.
    ja: 好きな側でプレイできる両面カード。

mode:
  kind: Term
  rules: [700.2]
  en: [{text: mode, evidence: glossary 2026-08-07}]
  fr: [{text: mode, evidence: card Doomsday Confluence}]
  ja: [{text: モード, reading: もーど, evidence: glossary 2026-01-16}]
  definition:
    en: An item in a spell's or ability's list of alternatives, chosen as it goes on the stack.
    fr: Un élément de la liste de possibilités d'un sort ou d'une capacité, choisi lors de sa mise sur la pile.
    ja: 呪文や能力に列挙された項目。スタックに置く際に選ぶ。

modified:
  kind: Term
  rules: [700.9]
  en: [{text: modified, evidence: glossary 2026-08-07}]
  fr: [{text: modifié, evidence: card Invigorating Hot Spring}]
  ja: [{text: 改善, reading: かいぜん, evidence: glossary 2026-01-16}]
  definition:
    en: Said of a permanent that has a counter, an Equipment, or an Aura with the same controller.
    fr: Se dit d'un permanent qui a un marqueur, un équipement, ou une aura du même contrôleur que lui.
    ja: パーマネントに、カウンター、装備品、またはコントローラーが同じオーラがあること。

monarch:
  kind: Term
  rules: [725]
  en: [{text: monarch, evidence: glossary 2026-08-07}]
  fr: [{text: monarque, evidence: card Knights of the Black Rose}]
  ja: [{text: 統治者, reading: とうちしゃ, evidence: glossary 2026-01-16}]
  definition:
    en: A title whose holder draws a card in their end step. You take it when a creature of yours deals them combat damage.
    fr: Un titre dont le détenteur pioche une carte à son étape de fin. Vous le prenez quand une de vos créatures lui inflige des blessures de combat.
    ja: 持ち主が自分の終了ステップにカードを引く称号。あなたのクリーチャーが持ち主に戦闘ダメージを与えると奪える。

monocolored:
  kind: Term
  rules: [105, 202]
  en: [{text: monocolored, evidence: glossary 2026-08-07}]
  fr: [{text: monochrome, evidence: card Ultimate Price}]
  ja: [{text: 単色, reading: たんしょく, evidence: glossary 2026-01-16}]
  definition:
    en: Having a single color, neither more nor less.
    fr: Qui a une seule couleur, ni plus ni moins.
    ja: 色をちょうど１つ持つこと。

monstrous:
  kind: Term
  rules: [701.37]
  en: [{text: monstrous, evidence: glossary 2026-08-07}]
  fr: [{text: monstrueux, evidence: card Swarmborn Giant}]
  ja: [{text: 怪物的, reading: かいぶつてき, evidence: glossary 2026-01-16}]
  definition:
    en: Said of a creature that has used monstrosity, which cannot work on it again.
    fr: Se dit d'une créature qui a utilisé la monstruosité, laquelle ne peut plus agir sur elle.
    ja: クリーチャーが怪物化を済ませ、再びは行えない状態。

move:
  kind: Term
  rules: [122.5]
  en: [{text: move, evidence: glossary 2026-08-07}]
  fr: [{text: déplacer, evidence: card Simic Fluxmage}]
  ja: [{text: 動かす, reading: うごかす, evidence: glossary 2026-01-16}]
  definition:
    en: To transfer a counter between objects.
    fr: Transférer un marqueur entre des objets.
    ja: カウンターをオブジェクト間で移すこと。

mulligan:
  kind: Term
  core: true
  rules: [103.5]
  en: [{text: mulligan, evidence: glossary 2026-08-07}]
  fr: [{text: mulligan, evidence: card Serum Powder}]
  ja: [{text: マリガン, reading: まりがん, evidence: glossary 2026-01-16}]
  definition:
    en: A fresh opening hand, taken at the price of a card.
    fr: Une nouvelle main de départ, prise au prix d'une carte.
    ja: カード１枚を代償に、開始時の手札を新しくすること。

multicolored:
  kind: Term
  rules: [105, 202]
  en: [{text: multicolored, evidence: glossary 2026-08-07}]
  fr: [{text: multicolore, evidence: card Enemy of the Guildpact}]
  ja: [{text: 多色, reading: たしょく, evidence: glossary 2026-01-16}]
  definition:
    en: Having at least two colors.
    fr: Qui a au moins deux couleurs.
    ja: 色を２つ以上持つこと。

multiplayer-game:
  kind: Term
  rules: [100.1b]
  en: [{text: multiplayer game, evidence: glossary 2026-08-07}]
  fr: [{text: partie multijoueurs, evidence: model}]
  ja: [{text: 多人数戦, reading: たにんずうせん, evidence: glossary 2026-01-16}]
  definition:
    en: A game that had at least three players at the start.
    fr: Une partie qui comptait au moins trois joueurs au départ.
    ja: プレイヤー３人以上で始まったゲーム。

mutating-creature-spell:
  kind: Term
  rules: [702.140, 730]
  en: [{text: mutating creature spell, evidence: glossary 2026-08-07}]
  fr: [{text: sort de créature mutante, evidence: model}]
  ja: [{text: 変容させるクリーチャー・呪文, reading: へんようさせるくりーちゃーじゅもん, evidence: glossary 2026-01-16}]
  definition:
    en: A spell cast with mutate, which joins the target creature and does not enter separately.
    fr: Un sort lancé avec la mutation, qui se joint à la créature ciblée sans arriver séparément.
    ja: 変容で唱えた呪文。単独では出ず、対象のクリーチャーと一体になる。

name:
  kind: Term
  rules: [201]
  en: [{text: name, evidence: glossary 2026-08-07}]
  fr: [{text: nom, evidence: card Skyseer's Chariot}]
  ja: [{text: 名前, reading: なまえ, evidence: glossary 2026-01-16}]
  definition:
    en: A card's title. The English version counts, whatever the printed language.
    fr: Le titre d'une carte. La version anglaise fait foi, quelle que soit la langue imprimée.
    ja: カードの題名。印刷された言語にかかわらず、英語版のものが基準となる。

night:
  kind: Term
  rules: [731, 702.145]
  en: [{text: night, evidence: glossary 2026-08-07}]
  fr: [{text: nuit, evidence: card Moonrager's Slash}]
  ja: [{text: 夜, reading: よる, evidence: glossary 2026-01-16}]
  definition:
    en: A state of the game that gives way to day after a turn whose active player cast at least two spells.
    fr: Un état de la partie qui cède la place au jour après un tour où le joueur actif a lancé au moins deux sorts.
    ja: アクティブ・プレイヤーが呪文を２つ以上唱えたターンの後で昼に変わる、ゲームの状態。

nonbasic-land:
  kind: Term
  rules: [205.4]
  en: [{text: nonbasic land, evidence: glossary 2026-08-07}]
  fr: [{text: terrain non-base, evidence: card Magus of the Moon}]
  ja: [{text: 基本でない土地, reading: きほんでないとち, evidence: glossary 2026-01-16}]
  definition:
    en: A land whose type line lacks “basic”, even if it is, say, an Island.
    fr: Un terrain dont la ligne de type n'indique pas « de base », même si c'est par exemple une île.
    ja: タイプ行に「基本」がない土地。たとえ島などであっても該当する。

nonmodal-double-faced-card:
  kind: Term
  rules: [712.2]
  en:
    - {text: nonmodal double-faced card, evidence: glossary 2026-08-07}
    - {text: transforming double-faced card, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: carte recto-verso non modale, evidence: model}]
  ja:
    - {text: モードを持たない両面カード, reading: もーどをもたないりょうめんかーど, evidence: glossary 2026-01-16}
    - {text: 変身する両面カード, reading: へんしんするりょうめんかーど, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: A double-faced card that normally starts on its front and transforms to show its back.
    fr: Une carte recto-verso qui commence normalement sur son recto et se transforme pour montrer son verso.
    ja: 通常は第１面で始まり、変身して第２面になる両面カード。

nontraditional-magic-card:
  kind: Term
  rules: [108.2]
  en: [{text: nontraditional Magic card, evidence: glossary 2026-08-07}]
  fr: [{text: carte Magic non traditionnelle, evidence: model}]
  ja: [{text: 定形外のマジックのカード, reading: ていけいがいのまじっくのかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A card that stays out of your deck, such as a plane or a scheme.
    fr: Une carte qui reste hors de votre deck, comme un plan ou une machination.
    ja: 次元や計略など、デッキに入れないカード。

object:
  kind: Term
  core: true
  rules: [109]
  en: [{text: object, evidence: glossary 2026-08-07}]
  fr: [{text: objet, evidence: rule 109}]
  ja: [{text: オブジェクト, reading: おぶじぇくと, evidence: glossary 2026-01-16}]
  definition:
    en: The general word for cards, tokens, spells, permanents, emblems and abilities on the stack.
    fr: Le mot général pour les cartes, jetons, sorts, permanents, emblèmes et capacités sur la pile.
    ja: カード、トークン、呪文、パーマネント、紋章、スタック上の能力などの総称。

omen-card:
  kind: Term
  rules: [720]
  en: [{text: Omen card, evidence: glossary 2026-08-07}]
  fr: [{text: carte de présage, evidence: model}]
  ja: [{text: 前兆カード, reading: ぜんちょうかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A card with an inset Omen spell. Cast that way, it is shuffled into its owner's library on resolving.
    fr: Une carte avec un sort de présage en encart. Lancée ainsi, elle est mélangée dans la bibliothèque de son propriétaire en se résolvant.
    ja: 前兆の呪文が併記されたカード。そちらで唱えると、解決時にオーナーのライブラリーに加えて切り直す。

one-shot-effect:
  kind: Term
  rules: [610]
  en: [{text: one-shot effect, evidence: glossary 2026-08-07}]
  fr: [{text: effet ponctuel, evidence: model}]
  ja: [{text: 単発的効果, reading: たんぱつてきこうか, evidence: glossary 2026-01-16}]
  definition:
    en: An effect that is over as soon as it happens, such as destroying a creature.
    fr: Un effet qui s'achève aussitôt produit, comme détruire une créature.
    ja: クリーチャーの破壊など、起こると同時に終わる効果。

opening-hand:
  kind: Term
  rules: [103.5]
  en: [{text: opening hand, evidence: glossary 2026-08-07}]
  fr: [{text: main de départ, evidence: card Leyline of the Void}]
  ja: [{text: 開始時の手札, reading: かいしじのてふだ, evidence: glossary 2026-01-16}]
  definition:
    en: The cards that you keep after any mulligans.
    fr: Les cartes que vous gardez après d'éventuels mulligans.
    ja: マリガンを終えて手元に残すカード。

opponent:
  kind: Term
  core: true
  rules: [102.2, 102.3]
  en: [{text: opponent, evidence: glossary 2026-08-07}]
  fr: [{text: adversaire, evidence: card Monument to Endurance}]
  ja: [{text: 対戦相手, reading: たいせんあいて, evidence: glossary 2026-01-16}]
  definition:
    en: A player who is not on your side.
    fr: Un joueur qui n'est pas de votre camp.
    ja: 自分の味方ではないプレイヤー。

option:
  kind: Term
  rules: [800.2]
  en: [{text: option, evidence: glossary 2026-08-07}]
  fr: [{text: option, evidence: model}]
  ja: [{text: 選択ルール, reading: せんたくるーる, evidence: glossary 2026-01-16}]
  definition:
    en: An extra rule that a multiplayer game may adopt.
    fr: Une règle en plus qu'une partie multijoueurs peut adopter.
    ja: 多人数戦で採用できる追加の決まり。

oracle:
  kind: Term
  rules: [108.1]
  en: [{text: Oracle, evidence: glossary 2026-08-07}]
  fr: [{text: Oracle, evidence: model}]
  ja: [{text: オラクル, reading: おらくる, evidence: glossary 2026-01-16}]
  definition:
    en: The official current English wording of every card, which overrides what is printed.
    fr: La formulation anglaise officielle et à jour de chaque carte, qui prime sur ce qui est imprimé.
    ja: 各カードの公式な最新の英語の文面。印刷された内容に優先する。

outside-the-game:
  kind: Term
  rules: [400.11]
  en: [{text: outside the game, evidence: glossary 2026-08-07}]
  fr: [{text: en dehors de la partie, evidence: card Wish}]
  ja: [{text: ゲームの外部, reading: げーむのがいぶ, evidence: glossary 2026-01-16}]
  definition:
    en: In no zone at all, as with a sideboard. Exile is still inside.
    fr: Dans aucune zone, comme la réserve. L'exil, lui, reste à l'intérieur.
    ja: サイドボードのように、どの領域にもないこと。追放は内部に含まれる。

owner:
  kind: Term
  core: true
  rules: [108.3, 110.2]
  en: [{text: owner, evidence: glossary 2026-08-07}]
  fr: [{text: propriétaire, evidence: card Bounce Off}]
  ja: [{text: オーナー, reading: おーなー, evidence: glossary 2026-01-16}]
  definition:
    en: The player who brought a card to the game, or who created a token.
    fr: Le joueur qui a apporté une carte dans la partie, ou qui a créé un jeton.
    ja: そのカードをゲームに持ち込んだ、またはそのトークンを生成したプレイヤー。

party:
  kind: Term
  rules: [700.8]
  en: [{text: party, evidence: glossary 2026-08-07}]
  fr: [{text: groupe, evidence: card Veteran Adventurer}]
  ja: [{text: パーティー, reading: ぱーてぃー, evidence: glossary 2026-01-16}]
  definition:
    en: A Cleric, a Rogue, a Warrior and a Wizard among your creatures, or as many of those as you have; no creature counts twice.
    fr: Un clerc, un gredin, un guerrier et un sorcier parmi vos créatures, ou ceux d'entre eux que vous avez ; aucune créature ne compte deux fois.
    ja: あなたのクリーチャーのうち、クレリック、ならず者、戦士、ウィザードを各１体まで数えたもの。同じクリーチャーは重複して数えない。

pass:
  kind: Term
  rules: [117]
  en: [{text: pass, evidence: glossary 2026-08-07}]
  fr: [{text: passer la priorité, evidence: model}]
  ja: [{text: パス, reading: ぱす, evidence: glossary 2026-01-16}]
  definition:
    en: To give up priority without acting.
    fr: Céder la priorité sans agir.
    ja: 何もせずに優先権を手放すこと。

pass-in-succession:
  kind: Term
  rules: [117]
  en: [{text: pass in succession, evidence: glossary 2026-08-07}]
  fr: [{text: passer successivement, evidence: model}]
  ja: [{text: 続けてパス, reading: つづけてぱす, evidence: glossary 2026-01-16}]
  definition:
    en: Everyone giving up priority with no action between, so that the top of the stack resolves or the game advances.
    fr: Le fait que tous cèdent la priorité sans action entre-temps, si bien que le dessus de la pile se résout ou que la partie avance.
    ja: 間に行動を挟まず全員が優先権を手放すこと。スタックの一番上が解決されるか、ゲームが先へ進む。

pay:
  kind: Term
  rules: [118]
  en: [{text: pay, evidence: glossary 2026-08-07}]
  fr: [{text: payer, evidence: card The Last Ride}]
  ja: [{text: 支払う, reading: しはらう, evidence: glossary 2026-01-16}]
  definition:
    en: To provide or do everything that a cost asks; a part is not enough.
    fr: Fournir ou faire tout ce qu'un coût demande ; une fraction ne suffit pas.
    ja: コストが求めるものをすべて差し出すか行うこと。一部だけでは足りない。

permanent:
  kind: Term
  core: true
  rules: [110]
  en: [{text: permanent, evidence: glossary 2026-08-07}]
  fr: [{text: permanent, evidence: card Silken Strength}]
  ja: [{text: パーマネント, reading: ぱーまねんと, evidence: glossary 2026-01-16}]
  definition:
    en: Any card or token while it is on the battlefield.
    fr: Toute carte ou tout jeton, tant qu'il est sur le champ de bataille.
    ja: 戦場にある間のカードやトークンの呼び名。

permanent-card:
  kind: Term
  rules: [110.4a]
  en: [{text: permanent card, evidence: glossary 2026-08-07}]
  fr: [{text: carte de permanent, evidence: card Under the Skin}]
  ja: [{text: パーマネント・カード, reading: ぱーまねんとかーど, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact, battle, creature, enchantment, land or planeswalker card.
    fr: Une carte d'artefact, de bataille, de créature, d'enchantement, de terrain ou de planeswalker.
    ja: アーティファクト、バトル、クリーチャー、エンチャント、土地、プレインズウォーカーのいずれかのカード。

permanent-spell:
  kind: Term
  rules: [110.4b]
  en: [{text: permanent spell, evidence: glossary 2026-08-07}]
  fr: [{text: sort de permanent, evidence: card Defiler of Dreams}]
  ja: [{text: パーマネント・呪文, reading: ぱーまねんとじゅもん, evidence: glossary 2026-01-16}]
  definition:
    en: A spell that goes to the battlefield when it resolves.
    fr: Un sort qui va sur le champ de bataille quand il se résout.
    ja: 解決されると戦場に出る呪文。

phase:
  kind: Term
  core: true
  rules: [500.1]
  en: [{text: phase, evidence: glossary 2026-08-07}]
  fr: [{text: phase, evidence: card Full Throttle}]
  ja: [{text: フェイズ, reading: ふぇいず, evidence: glossary 2026-01-16}]
  definition:
    en: One of the five main parts of a turn.
    fr: L'une des cinq grandes parties d'un tour.
    ja: ターンを大きく５つに分けた区分の１つ。

phased-in:
  kind: Term
  rules: [110.5, 702.26]
  en:
    - {text: phased in, evidence: glossary 2026-08-07}
    - {text: phase in, evidence: glossary 2026-08-07}
  fr: [{text: passer en phase, evidence: card The Phasing of Zhalfir}]
  ja: [{text: フェイズ・イン, reading: ふぇいずいん, evidence: glossary 2026-01-16}]
  definition:
    en: Present in the normal way, as opposed to phased out.
    fr: Présent de façon normale, par opposition à ce qui est passé hors phase.
    ja: フェイズ・アウトしておらず、普通に存在している状態。

phased-out:
  kind: Term
  rules: [110.5, 702.26]
  en:
    - {text: phased out, evidence: glossary 2026-08-07}
    - {text: phase out, evidence: glossary 2026-08-07}
  fr: [{text: passer hors phase, evidence: card Kaito Shizuki}]
  ja: [{text: フェイズ・アウト, reading: ふぇいずあうと, evidence: glossary 2026-01-16}]
  definition:
    en: Ignored by the game for a time, without leaving the battlefield.
    fr: Ignoré un temps par le jeu, sans quitter le champ de bataille.
    ja: 戦場を離れないまま、一時的にゲームから無視される状態。

pile:
  kind: Term
  rules: [700.3]
  en: [{text: pile, evidence: glossary 2026-08-07}]
  fr: [{text: tas, evidence: card Liliana of the Veil}]
  ja: [{text: 束, reading: たば, evidence: glossary 2026-01-16}]
  definition:
    en: A batch of objects that an effect sets apart, with no change of zone.
    fr: Un lot d'objets qu'un effet met à part, sans changement de zone.
    ja: 効果によって分けられたオブジェクトのまとまり。領域は変わらない。

placed:
  kind: Term
  rules: [122]
  en: [{text: placed, evidence: glossary 2026-08-07}]
  fr: [{text: placé, evidence: card Tatterkite}]
  ja: [{text: 配置される, reading: はいちされる, evidence: glossary 2026-01-16}]
  definition:
    en: Older wording for putting a counter on something.
    fr: Une ancienne formule pour la mise d'un marqueur sur quelque chose.
    ja: カウンターを置くことを表す古い表現。

planar-deck:
  kind: Term
  rules: [901.3]
  en: [{text: planar deck, evidence: glossary 2026-08-07}]
  fr: [{text: deck planaire, evidence: card Susan Foreman}]
  ja: [{text: 次元デッキ, reading: じげんでっき, evidence: glossary 2026-01-16}]
  definition:
    en: A player's plane cards and phenomenon cards for Planechase, at least ten in all.
    fr: Les cartes de plan et cartes de phénomène d'un joueur en Planechase, au moins dix en tout.
    ja: プレインチェイス戦でプレイヤーが用意する、合計10枚以上の次元カードと現象カード。

planar-die:
  kind: Term
  rules: [901.3]
  en: [{text: planar die, evidence: glossary 2026-08-07}]
  fr: [{text: dé planaire, evidence: card Fractured Powerstone}]
  ja: [{text: 次元ダイス, reading: じげんだいす, evidence: glossary 2026-01-16}]
  definition:
    en: The cube rolled in Planechase, with a Planeswalker symbol, a chaos symbol and four blank sides.
    fr: Le cube qu'on jette en Planechase, avec un symbole de planeswalker, un symbole de chaos et quatre côtés vierges.
    ja: プレインズウォーカー・シンボル、カオス・シンボル、４つの空白の面を持つ、プレインチェイス戦で振る立方体。

planeswalker-type:
  kind: Term
  rules: [306, 205.3j]
  en: [{text: planeswalker type, evidence: glossary 2026-08-07}]
  fr: [{text: type de planeswalker, evidence: model}]
  ja: [{text: プレインズウォーカー・タイプ, reading: ぷれいんずうぉーかーたいぷ, evidence: glossary 2026-01-16}]
  definition:
    en: A subtype that identifies a planeswalker's character, such as Jace.
    fr: Un sous-type qui identifie le personnage d'un planeswalker, comme Jace.
    ja: ジェイスなど、プレインズウォーカーの人物を示すサブタイプ。

player:
  kind: Term
  core: true
  rules: [102]
  en: [{text: player, evidence: glossary 2026-08-07}]
  fr: [{text: joueur, evidence: card Grievous Wound}]
  ja: [{text: プレイヤー, reading: ぷれいやー, evidence: glossary 2026-01-16}]
  definition:
    en: Anyone who takes part in the game.
    fr: Toute personne qui prend part à la partie.
    ja: ゲームの参加者。

plotted:
  kind: Term
  rules: [702.170]
  en: [{text: plotted, evidence: glossary 2026-08-07}]
  fr: [{text: comploté, evidence: card Longhorn Sharpshooter}]
  ja: [{text: 計画された状態, reading: けいかくされたじょうたい, evidence: glossary 2026-01-16}]
  definition:
    en: Said of an exiled card that its owner may cast for free on a later turn, as a sorcery.
    fr: Se dit d'une carte exilée que son propriétaire peut lancer gratuitement à un tour ultérieur, comme un rituel.
    ja: 追放されたカードを、オーナーが後のターンにソーサリーとして無償で唱えられる状態。

poisoned:
  kind: Term
  rules: [122]
  en: [{text: poisoned, evidence: glossary 2026-08-07}]
  fr: [{text: empoisonné, evidence: card Septic Rats}]
  ja: [{text: 毒を受けている, reading: どくをうけている, evidence: glossary 2026-01-16}]
  definition:
    en: Said of a player with any poison counter.
    fr: Se dit d'un joueur qui a au moins un marqueur « poison ».
    ja: プレイヤーが毒カウンターを持っていること。

power:
  kind: Term
  core: true
  rules: [208, 302.4]
  en: [{text: power, evidence: glossary 2026-08-07}]
  fr: [{text: force, evidence: card Lumbering Worldwagon}]
  ja: [{text: パワー, reading: ぱわー, evidence: glossary 2026-01-16}]
  definition:
    en: The first of a creature's two numbers, which is how much damage it deals in combat.
    fr: Le premier des deux nombres d'une créature, qui dit combien de blessures elle inflige au combat.
    ja: クリーチャーの２つの数値の前者で、戦闘で与えるダメージの量。

preparation-card:
  kind: Term
  rules: [722]
  en: [{text: preparation card, evidence: glossary 2026-08-07}]
  fr: [{text: carte de préparation, evidence: model}]
  ja: [{text: 準備カード, reading: じゅんびかーど, evidence: model}]
  definition:
    en: A card with an inset spell on the right, which is only ever cast as a copy.
    fr: Une carte avec un sort en encart à droite, qui ne se lance que sous forme de copie.
    ja: 右側に呪文が併記されたカード。そちらはコピーとしてのみ唱えられる。

prepare-spell:
  kind: Term
  rules: [722]
  en: [{text: prepare spell, evidence: glossary 2026-08-07}]
  fr: [{text: sort de préparation, evidence: model}]
  ja: [{text: 準備呪文, reading: じゅんびじゅもん, evidence: model}]
  definition:
    en: The inset part of a preparation card, from which the copy is made.
    fr: L'encart d'une carte de préparation, à partir duquel la copie est faite.
    ja: 準備カードの併記された部分。コピーの元になる。

prepared:
  kind: Term
  rules: [722]
  en: [{text: prepared, evidence: glossary 2026-08-07}]
  fr: [{text: préparé, evidence: card Elite Interceptor // Rejoinder}]
  ja: [{text: 準備済, reading: じゅんびずみ, evidence: model}]
  definition:
    en: Said of a permanent whose controller may cast a copy of its prepare spell.
    fr: Se dit d'un permanent dont le contrôleur peut lancer une copie du sort de préparation.
    ja: パーマネントのコントローラーが、その準備呪文のコピーを唱えられる状態。

prevent:
  kind: Term
  core: true
  rules: [615]
  en: [{text: prevent, evidence: glossary 2026-08-07}]
  fr: [{text: prévenir, evidence: card Pause for Reflection}]
  ja: [{text: 軽減, reading: けいげん, evidence: glossary 2026-01-16}]
  definition:
    en: To stop damage before it is dealt.
    fr: Arrêter des blessures avant qu'elles ne soient infligées.
    ja: ダメージを、与えられる前に防ぐこと。

prevention-effect:
  kind: Term
  rules: [615]
  en: [{text: prevention effect, evidence: glossary 2026-08-07}]
  fr: [{text: effet de prévention, evidence: model}]
  ja: [{text: 軽減効果, reading: けいげんこうか, evidence: glossary 2026-01-16}]
  definition:
    en: An effect that stops some or all damage before it is dealt.
    fr: Un effet qui arrête tout ou partie des blessures avant qu'elles soient infligées.
    ja: ダメージの一部または全部を、与えられる前に止める効果。

priority:
  kind: Term
  core: true
  rules: [117]
  en: [{text: priority, evidence: glossary 2026-08-07}]
  fr: [{text: priorité, evidence: rule 117}]
  ja: [{text: 優先権, reading: ゆうせんけん, evidence: glossary 2026-01-16}]
  definition:
    en: The right to act next, which goes from player to player.
    fr: Le droit d'agir, qui va de joueur en joueur.
    ja: プレイヤーからプレイヤーへと回る、次に行動する権利。

prize:
  kind: Term
  rules: [702.159]
  en: [{text: prize, evidence: glossary 2026-08-07}]
  fr: [{text: prix, evidence: model}]
  ja: [{text: 賞品, reading: しょうひん, evidence: glossary 2026-01-16}]
  definition:
    en: The bonus that some Attractions offer to a successful visitor.
    fr: Le bonus que certaines attractions offrent au visiteur qui réussit.
    ja: 一部のアトラクションで、成功した客がもらえる特典。

protect:
  kind: Term
  rules: [310.9]
  en: [{text: protect, evidence: glossary 2026-08-07}]
  fr: [{text: protéger, evidence: card Invasion of Zendikar // Awakened Skyclave}]
  ja: [{text: 守る, reading: まもる, evidence: glossary 2026-01-16}]
  definition:
    en: To be the player charged with guarding a battle.
    fr: Être le joueur chargé de garder une bataille.
    ja: バトルの守備を任されたプレイヤーであること。

protector:
  kind: Term
  rules: [310.9]
  en: [{text: protector, evidence: glossary 2026-08-07}]
  fr: [{text: protecteur, evidence: model}]
  ja: [{text: 守る者, reading: まもるもの, evidence: glossary 2026-01-16}]
  definition:
    en: The player who may block for a battle and can never attack it.
    fr: Le joueur qui peut bloquer pour une bataille et ne peut jamais l'attaquer.
    ja: バトルのためにブロックでき、それを攻撃することはできないプレイヤー。

prototype-card:
  kind: Term
  rules: [718]
  en: [{text: prototype card, evidence: glossary 2026-08-07}]
  fr: [{text: carte prototype, evidence: model}]
  ja: [{text: 試作カード, reading: しさくかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A card that may be cast with a second mana cost, color and size, keeping its abilities.
    fr: Une carte qui peut être lancée avec un autre coût de mana, une autre couleur et une autre taille, en gardant ses capacités.
    ja: 能力はそのままに、別のマナ・コスト、色、大きさで唱えられるカード。

public-zone:
  kind: Term
  rules: [400.2]
  en: [{text: public zone, evidence: glossary 2026-08-07}]
  fr: [{text: zone publique, evidence: model}]
  ja: [{text: 公開領域, reading: こうかいりょういき, evidence: glossary 2026-01-16}]
  definition:
    en: A zone whose cards are normally open to everyone, such as a graveyard.
    fr: Une zone dont les cartes sont normalement visibles de tous, comme un cimetière.
    ja: 墓地など、通常はカードが全員に見える領域。

range-of-influence:
  kind: Term
  rules: [801]
  en: [{text: range of influence, evidence: glossary 2026-08-07}]
  fr: [{text: portée d'influence, evidence: model}]
  ja: [{text: 影響範囲, reading: えいきょうはんい, evidence: glossary 2026-01-16}]
  definition:
    en: How many seats away a player can affect things.
    fr: Le nombre de places jusqu'où un joueur peut agir.
    ja: プレイヤーが何席先まで作用を及ぼせるかを示す距離。

redirection-effect:
  kind: Term
  rules: [614.9]
  en:
    - {text: redirection effect, evidence: glossary 2026-08-07}
    - {text: redirect, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: effet de redirection, evidence: model}]
  ja:
    - {text: 移し替え効果, reading: うつしかえこうか, evidence: glossary 2026-01-16}
    - {text: 移し替え, reading: うつしかえ, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: A replacement effect that sends damage to a different recipient.
    fr: Un effet de remplacement qui envoie des blessures vers un autre destinataire.
    ja: ダメージの受け手を変える置換効果。

reminder-text:
  kind: Term
  rules: [207.2]
  en: [{text: reminder text, evidence: glossary 2026-08-07}]
  fr:
    - {text: aide-mémoire, evidence: "rule 702.1, 2011-02-04"}
    - {text: texte de rappel, evidence: model}
  ja: [{text: 注釈文, reading: ちゅうしゃくぶん, evidence: glossary 2026-01-16}]
  definition:
    en: A summary of a rule in parentheses on a card. The full rule is what applies.
    fr: Le résumé d'une règle entre parenthèses sur une carte. C'est la règle complète qui s'applique.
    ja: カードの括弧内にあるルールの要約。適用されるのは正式なルールである。

remove-from-combat:
  kind: Term
  rules: [506.4]
  en: [{text: remove from combat, evidence: glossary 2026-08-07}]
  fr: [{text: retirer du combat, evidence: card Hollowhenge Spirit}]
  ja: [{text: 戦闘から取り除く, reading: せんとうからとりのぞく, evidence: glossary 2026-01-16}]
  definition:
    en: To make a permanent stop attacking, blocking or being attacked.
    fr: Faire qu'un permanent cesse d'attaquer, de bloquer ou d'être attaqué.
    ja: パーマネントを、攻撃もブロックもしておらず、攻撃されてもいない状態にすること。

renowned:
  kind: Term
  rules: [702.112]
  en: [{text: renowned, evidence: glossary 2026-08-07}]
  fr: [{text: réputé, evidence: card Enshrouding Mist}]
  ja: [{text: 高名である, reading: こうめいである, evidence: glossary 2026-01-16}]
  definition:
    en: Said of a creature that has had its reward from renown, and cannot earn it again.
    fr: Se dit d'une créature déjà récompensée par la réputation, et qui ne peut plus l'être.
    ja: クリーチャーが高名の報酬をすでに得ており、再びは得られない状態。

replacement-effect:
  kind: Term
  core: true
  rules: [614]
  en: [{text: replacement effect, evidence: glossary 2026-08-07}]
  fr: [{text: effet de remplacement, evidence: model}]
  ja: [{text: 置換効果, reading: ちかんこうか, evidence: glossary 2026-01-16}]
  definition:
    en: An effect that swaps an event for another before it happens.
    fr: Un effet qui substitue un événement à un autre avant qu'il ne survienne.
    ja: イベントが起こる前に、それを別のイベントに差し替える効果。

requirement:
  kind: Term
  rules: [508.1d, 509.1c]
  en: [{text: requirement, evidence: glossary 2026-08-07}]
  fr: [{text: obligation, evidence: model}]
  ja: [{text: 強制, reading: きょうせい, evidence: glossary 2026-01-16}]
  definition:
    en: An obligation to attack or block, obeyed as far as restrictions allow.
    fr: Un devoir d'attaquer ou de bloquer, respecté autant que les restrictions le permettent.
    ja: 攻撃やブロックの義務。制限が許す範囲で従う。

resolve:
  kind: Term
  core: true
  rules: [608]
  en: [{text: resolve, evidence: glossary 2026-08-07}]
  fr: [{text: résoudre, evidence: card Sprout Swarm}]
  ja: [{text: 解決, reading: かいけつ, evidence: glossary 2026-01-16}]
  definition:
    en: To take effect, as the top spell or ability of the stack does once everyone has passed.
    fr: Prendre effet, comme le fait le sort ou la capacité au sommet de la pile quand tous ont passé.
    ja: 全員がパスした後、スタックの一番上の呪文や能力が効果を及ぼすこと。

respond:
  kind: Term
  rules: [117.7]
  en: [{text: respond, evidence: glossary 2026-08-07}]
  fr: [{text: répondre, evidence: model}]
  ja: [{text: 対応, reading: たいおう, evidence: glossary 2026-01-16}]
  definition:
    en: To act while a spell or ability is still waiting on the stack.
    fr: Agir pendant qu'un sort ou une capacité attend encore sur la pile.
    ja: 呪文や能力がまだスタックで待っている間に行動すること。

restart-the-game:
  kind: Term
  rules: [727]
  en: [{text: restart the game, evidence: glossary 2026-08-07}]
  fr: [{text: recommencer la partie, evidence: card Karn Liberated}]
  ja: [{text: ゲームを再び開始する, reading: げーむをふたたびかいしする, evidence: glossary 2026-01-16}]
  definition:
    en: To drop the game with no winner and begin afresh with the players still in it.
    fr: Arrêter la partie sans vainqueur et repartir de zéro avec les joueurs encore présents.
    ja: 勝者なしでゲームを打ち切り、残っているプレイヤーで最初からやり直すこと。

restriction:
  kind: Term
  rules: [508.1c, 509.1b]
  en: [{text: restriction, evidence: glossary 2026-08-07}]
  fr: [{text: restriction, evidence: "card Emry, Lurker of the Loch"}]
  ja: [{text: 制限, reading: せいげん, evidence: glossary 2026-01-16}]
  definition:
    en: A ban or limit on attacking or blocking, which beats any requirement.
    fr: Une interdiction ou une limite pour attaquer ou bloquer, qui l'emporte sur toute obligation.
    ja: 攻撃やブロックの禁止や条件。どの強制よりも優先される。

ring-bearer:
  kind: Term
  rules: [701.54]
  en: [{text: Ring-bearer, evidence: glossary 2026-08-07}]
  fr: [{text: porteur de l'Anneau, evidence: "card Galadriel, Elven-Queen"}]
  ja: [{text: 指輪所持者, reading: ゆびわしょじしゃ, evidence: glossary 2026-01-16}]
  definition:
    en: The creature that you chose when last tempted, which benefits from the Ring.
    fr: La créature que vous avez choisie lors de la dernière tentation, et qui profite de l'Anneau.
    ja: 最後に誘惑されたときに選んだ、指輪の恩恵を受けるクリーチャー。

roll-a-d20:
  kind: Term
  rules: [706]
  en: [{text: roll a d20, evidence: glossary 2026-08-07}]
  fr: [{text: lancer un d20, evidence: card Contact Other Plane}]
  ja: [{text: 1個のd20を振る, reading: いっこのでぃーにじゅうをふる, evidence: glossary 2026-01-16}]
  definition:
    en: To get a random number from 1 to 20 from a dice roll.
    fr: Obtenir un nombre aléatoire de 1 à 20 par un jet de dé.
    ja: サイコロで1から20までの数を決めること。

rules-text:
  kind: Term
  rules: [207.1]
  en: [{text: rules text, evidence: glossary 2026-08-07}]
  fr: [{text: texte de règles, evidence: "rule 702.1, 2011-02-04"}]
  ja: [{text: ルール・テキスト, reading: るーるてきすと, evidence: glossary 2026-01-16}]
  definition:
    en: The wording that gives a card its abilities.
    fr: Les phrases qui donnent ses capacités à une carte.
    ja: カードの能力を定める文面。

saddled:
  kind: Term
  rules: [702.171b]
  en: [{text: saddled, evidence: glossary 2026-08-07}]
  fr: [{text: sellé, evidence: card District Mascot}]
  ja: [{text: 騎乗された, reading: きじょうされた, evidence: card District Mascot}]
  definition:
    en: Said of a permanent for the remainder of the turn in which its saddle ability resolved.
    fr: Se dit d'un permanent pour le reste du tour où sa capacité de selle s'est résolue.
    ja: 騎乗能力が解決されたパーマネントの、そのターンの残りの間の状態。

scheme-deck:
  kind: Term
  rules: [904.3]
  en: [{text: scheme deck, evidence: glossary 2026-08-07}]
  fr: [{text: deck de machinations, evidence: model}]
  ja: [{text: 計略デッキ, reading: けいりゃくでっき, evidence: glossary 2026-01-16}]
  definition:
    en: The archenemy's separate supply of schemes, normally at least twenty.
    fr: Le paquet séparé de machinations de l'archennemi, normalement au moins vingt.
    ja: 魔王が別に用意する計略の山。通常は20枚以上。

secondary-title-bar:
  kind: Term
  rules: [201.6]
  en: [{text: secondary title bar, evidence: glossary 2026-08-07}]
  fr: [{text: barre de titre secondaire, evidence: model}]
  ja: [{text: 副題行, reading: ふくだいぎょう, evidence: glossary 2026-01-16}]
  definition:
    en: The small line that gives a card's real name under its alternate name.
    fr: La petite ligne qui donne le vrai nom d'une carte sous son nom alternatif.
    ja: 別名の下で、カードの本来の名前を示す小さな行。

shared-life-total:
  kind: Term
  rules: [810]
  en: [{text: shared life total, evidence: glossary 2026-08-07}]
  fr: [{text: total de points de vie partagé, evidence: model}]
  ja: [{text: 共有ライフ総量, reading: きょうゆうらいふそうりょう, evidence: glossary 2026-01-16}]
  definition:
    en: A single life total for a whole team, as in Two-Headed Giant.
    fr: Un total de points de vie unique pour toute une équipe, comme en Troll à deux têtes.
    ja: 双頭巨人戦などで、チーム全体が持つ単一のライフ総量。

shortcut:
  kind: Term
  rules: [732]
  en: [{text: shortcut, evidence: glossary 2026-08-07}]
  fr: [{text: raccourci, evidence: model}]
  ja: [{text: 省略, reading: しょうりゃく, evidence: glossary 2026-01-16}]
  definition:
    en: An agreed jump over a series of actions, without announcing each.
    fr: Un saut convenu par-dessus une série d'actions, sans les annoncer.
    ja: 一連の行動を、合意のうえで逐一示さずに進めること。

sideboard:
  kind: Term
  rules: [100.4]
  en: [{text: sideboard, evidence: glossary 2026-08-07}]
  fr: [{text: réserve, evidence: model}]
  ja: [{text: サイドボード, reading: さいどぼーど, evidence: glossary 2026-01-16}]
  definition:
    en: Spare cards that you may swap into your deck between games; in Constructed, at most 15.
    fr: Des cartes de rechange que vous pouvez intégrer à votre deck entre les parties ; en Construit, 15 au plus.
    ja: ゲームの合間にデッキと入れ替えられる予備のカード。構築では15枚まで。

silver-bordered:
  kind: Term
  rules: [100.7]
  en: [{text: silver-bordered, evidence: glossary 2026-08-07}]
  fr: [{text: à bord argenté, evidence: model}]
  ja: [{text: 銀枠, reading: ぎんわく, evidence: glossary 2026-01-16}]
  definition:
    en: Said of novelty cards for casual games, which may go beyond the rules.
    fr: Se dit de cartes fantaisie pour les parties amicales, qui peuvent sortir du cadre des règles.
    ja: ルールの範囲を超えることもある、カジュアル向けの変わり種カードを指す。

skip:
  kind: Term
  rules: [614]
  en: [{text: skip, evidence: glossary 2026-08-07}]
  fr: [{text: passer, evidence: card Wild Wasteland}]
  ja: [{text: 飛ばす, reading: とばす, evidence: glossary 2026-01-16}]
  definition:
    en: To leave out an event, step, phase or turn entirely.
    fr: Omettre entièrement un événement, une étape, une phase ou un tour.
    ja: イベント、ステップ、フェイズ、ターンをまるごと行わないこと。

source:
  kind: Term
  rules: [609.7]
  en: [{text: source, evidence: glossary 2026-08-07}]
  fr: [{text: source, evidence: card Shield of the Realm}]
  ja: [{text: 発生源, reading: はっせいげん, evidence: card Shield of the Realm}]
  definition:
    en: The object from which damage, mana or an ability comes.
    fr: L'objet d'où viennent des blessures, du mana ou une capacité.
    ja: ダメージやマナや能力の出どころであるオブジェクト。

source-of-an-ability:
  kind: Term
  rules: [113.7]
  en: [{text: source of an ability, evidence: glossary 2026-08-07}]
  fr: [{text: source d'une capacité, evidence: model}]
  ja: [{text: 能力の発生源, reading: のうりょくのはっせいげん, evidence: glossary 2026-01-16}]
  definition:
    en: The object from which an ability came. Removing it does not stop what is already on the stack.
    fr: L'objet d'où vient une capacité. Le retirer n'arrête pas ce qui est déjà sur la pile.
    ja: 能力の出どころであるオブジェクト。除去しても、すでにスタックにあるものは止まらない。

source-of-damage:
  kind: Term
  rules: [609.7]
  en: [{text: source of damage, evidence: glossary 2026-08-07}]
  fr: [{text: source de blessures, evidence: model}]
  ja: [{text: ダメージの発生源, reading: だめーじのはっせいげん, evidence: glossary 2026-01-16}]
  definition:
    en: The creature, spell or other object said to deal the damage.
    fr: La créature, le sort ou l'autre objet qui inflige les blessures.
    ja: そのダメージを与えるクリーチャー、呪文、その他のオブジェクト。

source-of-mana:
  kind: Term
  rules: [106.3]
  en: [{text: source of mana, evidence: glossary 2026-08-07}]
  fr: [{text: source de mana, evidence: model}]
  ja: [{text: マナの発生源, reading: まなのはっせいげん, evidence: glossary 2026-01-16}]
  definition:
    en: The spell that made the mana, or the object whose ability did.
    fr: Le sort qui a produit le mana, ou l'objet dont la capacité l'a fait.
    ja: そのマナを出した呪文、またはそれを出した能力を持つオブジェクト。

special-action:
  kind: Term
  rules: [116]
  en: [{text: special action, evidence: glossary 2026-08-07}]
  fr: [{text: action spéciale, evidence: rule 116}]
  ja: [{text: 特別な処理, reading: とくべつなしょり, evidence: glossary 2026-01-16}]
  definition:
    en: Something that you do with priority but without the stack, such as playing a land.
    fr: Une chose que vous faites avec la priorité mais sans la pile, comme jouer un terrain.
    ja: 土地のプレイなど、優先権があるときにスタックを使わず行う行動。

speed:
  kind: Term
  rules: [702.179]
  en: [{text: speed, evidence: glossary 2026-08-07}]
  fr: [{text: vitesse, evidence: card Muraganda Raceway}]
  ja: [{text: 速度, reading: そくど, evidence: card Muraganda Raceway}]
  definition:
    en: A player's score from 1 to 4. Once started, it rises once in each of their turns in which an opponent loses life.
    fr: Un score de 1 à 4 propre à un joueur. Une fois démarré, il monte une fois à chacun de ses tours où un adversaire perd des points de vie.
    ja: プレイヤーが持つ1から4の値。始動後、自分のターンに対戦相手がライフを失うと、そのターンに１回上がる。

spell:
  kind: Term
  core: true
  rules: [112]
  en: [{text: spell, evidence: glossary 2026-08-07}]
  fr: [{text: sort, evidence: card Twist Reality}]
  ja: [{text: 呪文, reading: じゅもん, evidence: glossary 2026-01-16}]
  definition:
    en: A card or copy during its time on the stack.
    fr: Une carte ou une copie, le temps qu'elle passe sur la pile.
    ja: スタックにある間のカードやコピーの呼び名。

spell-type:
  kind: Term
  rules: [304, 307]
  en: [{text: spell type, evidence: glossary 2026-08-07}]
  fr: [{text: type de sort, evidence: model}]
  ja: [{text: 呪文タイプ, reading: じゅもんたいぷ, evidence: glossary 2026-01-16}]
  definition:
    en: A subtype shared by instants and sorceries, such as Arcane.
    fr: Un sous-type commun aux éphémères et aux rituels, comme arcane.
    ja: 秘儀など、インスタントとソーサリーに共通のサブタイプ。

split-card:
  kind: Term
  rules: [709]
  en: [{text: split card, evidence: glossary 2026-08-07}]
  fr: [{text: carte double, evidence: model}]
  ja: [{text: 分割カード, reading: ぶんかつかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A card with two small halves on its front, of which you normally cast either alone.
    fr: Une carte avec deux petites moitiés au recto, dont vous ne lancez normalement qu'une.
    ja: 表面に小さな半分が２つ並ぶカード。通常はどちらか片方を唱える。

starting-deck:
  kind: Term
  rules: [103.2a]
  en: [{text: starting deck, evidence: glossary 2026-08-07}]
  fr: [{text: deck de départ, evidence: card Lurrus of the Dream-Den}]
  ja: [{text: 開始時のデッキ, reading: かいしじのでっき, evidence: glossary 2026-01-16}]
  definition:
    en: The cards with which you begin a game, not counting the sideboard.
    fr: Les cartes avec lesquelles vous commencez une partie, sans compter la réserve.
    ja: サイドボードを除いた、ゲームを始める際のカード一式。

starting-hand-size:
  kind: Term
  rules: [103.5]
  en: [{text: starting hand size, evidence: glossary 2026-08-07}]
  fr: [{text: taille de la main de départ, evidence: model}]
  ja: [{text: 初期手札枚数, reading: しょきてふだまいすう, evidence: glossary 2026-01-16}]
  definition:
    en: How many cards you draw before any mulligan, normally seven.
    fr: Le nombre de cartes que vous piochez avant tout mulligan, normalement sept.
    ja: マリガンの前に引くカードの枚数。通常は７枚。

starting-life-total:
  kind: Term
  rules: [103.4]
  en: [{text: starting life total, evidence: glossary 2026-08-07}]
  fr: [{text: total de points de vie de départ, evidence: card Leyline of Hope}]
  ja: [{text: 初期ライフ総量, reading: しょきらいふそうりょう, evidence: glossary 2026-01-16}]
  definition:
    en: "The life with which you begin: normally 20, though some variants differ."
    fr: "Les points de vie avec lesquels vous commencez : normalement 20, mais certaines variantes diffèrent."
    ja: 最初に持つライフ。通常は20点だが、変種ルールによっては異なる。

starting-player:
  kind: Term
  rules: [103.1]
  en: [{text: starting player, evidence: glossary 2026-08-07}]
  fr: [{text: premier joueur, evidence: model}]
  ja: [{text: 開始プレイヤー, reading: かいしぷれいやー, evidence: glossary 2026-01-16}]
  definition:
    en: Whoever goes first. In a game between two players, they do not draw on their first turn.
    fr: Celui qui commence. Dans une partie à deux joueurs, il ne pioche pas à son premier tour.
    ja: 先攻の側。プレイヤー２人のゲームでは、最初のターンには引かない。

starting-team:
  kind: Term
  rules: [103.1]
  en: [{text: starting team, evidence: glossary 2026-08-07}]
  fr: [{text: première équipe, evidence: model}]
  ja: [{text: 開始チーム, reading: かいしちーむ, evidence: glossary 2026-01-16}]
  definition:
    en: The team that goes first, where turns are shared.
    fr: L'équipe qui commence, quand les tours sont partagés.
    ja: ターンを共有するときの、先攻のチーム。

state-based-action:
  kind: Term
  core: true
  rules: [704]
  en: [{text: state-based action, evidence: glossary 2026-08-07}]
  fr:
    - {text: action basée sur un état, evidence: "rule 702.2c, 2011-02-04"}
    - {text: action basée sur l'état, evidence: wiki}
  ja: [{text: 状況起因処理, reading: じょうきょうきいんしょり, evidence: glossary 2026-01-16}]
  definition:
    en: A check that the game applies by itself before anyone gets priority, such as destroying a creature with lethal damage.
    fr: Une vérification que le jeu applique de lui-même avant que quiconque reçoive la priorité, comme détruire une créature qui a des blessures mortelles.
    ja: 致死ダメージを負ったクリーチャーの破壊など、誰かが優先権を得る前にゲームが自動で行う確認と処理。

state-trigger:
  kind: Term
  rules: [603.8]
  en: [{text: state trigger, evidence: glossary 2026-08-07}]
  fr: [{text: déclencheur d'état, evidence: model}]
  ja: [{text: 状況誘発, reading: じょうきょうゆうはつ, evidence: glossary 2026-01-16}]
  definition:
    en: A triggered ability that watches for a situation, such as an empty hand, and not for an event.
    fr: Une capacité déclenchée qui guette une situation, comme une main vide, et non un événement.
    ja: イベントではなく、手札が空であるなどの状況を見張る誘発型能力。

station-card:
  kind: Term
  rules: [721]
  en: [{text: station card, evidence: glossary 2026-08-07}]
  fr: [{text: carte à stationnement, evidence: model}]
  ja: [{text: 配備カード, reading: はいびかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A card with station, which gets further abilities at set numbers of charge counters.
    fr: Une carte avec le stationnement, qui obtient d'autres capacités à certains seuils de marqueurs « charge ».
    ja: 配備を持ち、蓄積カウンターが所定の数に達すると能力が増えるカード。

status:
  kind: Term
  rules: [110.5]
  en: [{text: status, evidence: glossary 2026-08-07}]
  fr: [{text: statut, evidence: model}]
  ja: [{text: 位相, reading: いそう, evidence: glossary 2026-01-16}]
  definition:
    en: Whether a permanent is tapped, flipped, face down or phased out.
    fr: Le fait qu'un permanent soit ou non engagé, inversé, face cachée ou passé hors phase.
    ja: パーマネントがタップ状態、反転状態、裏向き、フェイズ・アウトであるかどうか。

step:
  kind: Term
  core: true
  rules: [500.1]
  en: [{text: step, evidence: glossary 2026-08-07}]
  fr: [{text: étape, evidence: card Veteran Beastrider}]
  ja: [{text: ステップ, reading: すてっぷ, evidence: glossary 2026-01-16}]
  definition:
    en: One of the parts into which some phases are divided.
    fr: L'une des parties en lesquelles se divisent certaines phases.
    ja: 一部のフェイズをさらに分けた区分の１つ。

sticker:
  kind: Term
  rules: [123]
  en: [{text: sticker, evidence: glossary 2026-08-07}]
  fr: [{text: sticker, evidence: rule 123}]
  ja: [{text: ステッカー, reading: すてっかー, evidence: glossary 2026-01-16}]
  definition:
    en: A label from Unfinity that alters a card's name, art, abilities or size.
    fr: Une vignette d'Unfinity qui change le nom, l'image, les capacités ou la taille d'une carte.
    ja: カードの名前、イラスト、能力、大きさを変える、Unfinityのシール。

sticker-sheet:
  kind: Term
  rules: [123]
  en: [{text: sticker sheet, evidence: glossary 2026-08-07}]
  fr: [{text: planche de stickers, evidence: model}]
  ja: [{text: ステッカー・シート, reading: すてっかーしーと, evidence: glossary 2026-01-16}]
  definition:
    en: A printed set of stickers, from which a player takes those that they use.
    fr: Un ensemble imprimé de stickers, où un joueur prend ceux qu'il utilise.
    ja: プレイヤーが使うステッカーをまとめた台紙。

subgame:
  kind: Term
  rules: [729]
  en: [{text: subgame, evidence: glossary 2026-08-07}]
  fr: [{text: sous-partie, evidence: model}]
  ja: [{text: サブゲーム, reading: さぶげーむ, evidence: glossary 2026-01-16}]
  definition:
    en: A game inside another, which is paused until it ends.
    fr: Une partie à l'intérieur d'une autre, qui attend qu'elle finisse.
    ja: ゲームの中で行う別のゲーム。終わるまで元のほうは中断する。

substitute-card:
  kind: Term
  rules: [713]
  en:
    - {text: substitute card, evidence: glossary 2026-08-07}
    - {text: checklist card, status: outdated, evidence: glossary 2016-09-30}
  fr: [{text: carte de substitution, evidence: model}]
  ja: [{text: 差し替えカード, reading: さしかえかーど, evidence: glossary 2026-01-16}]
  definition:
    en: An official stand-in with a normal back, which hides a double-faced card or meld card in your deck.
    fr: Un remplaçant officiel au dos normal, qui dissimule une carte recto-verso ou une carte à assimilation dans votre deck.
    ja: デッキ内で両面カードや合体カードの代役となる、通常の裏面を持つ公式の用具。

subtype:
  kind: Term
  core: true
  rules: [205.3]
  en: [{text: subtype, evidence: glossary 2026-08-07}]
  fr: [{text: sous-type, evidence: model}]
  ja: [{text: サブタイプ, reading: さぶたいぷ, evidence: glossary 2026-01-16}]
  definition:
    en: A word at the end of a type line, such as Elf or Aura, set off by “—” or, on most French cards, a colon.
    fr: Un mot à la fin de la ligne de type, comme elfe ou aura, séparé par « — » ou, sur la plupart des cartes françaises, par un deux-points.
    ja: エルフやオーラなど、タイプ行の末尾の語。「—」で、フランス語のカードの多くではコロンで区切られる。

summoning-sickness-rule:
  kind: Term
  rules: [302.6]
  en:
    - {text: summoning sickness rule, evidence: glossary 2026-08-07}
    - {text: summoning sickness, evidence: card Barkweave Crusher}
  fr: [{text: mal d'invocation, evidence: card Barkweave Crusher}]
  ja: [{text: 召喚酔い, reading: しょうかんよい, evidence: glossary 2026-01-16}]
  definition:
    en: Without haste, a creature cannot attack or pay {T} or {Q} until you have controlled it continuously from the start of your latest turn.
    fr: Sans la célérité, une créature ne peut ni attaquer ni payer {T} ou {Q} si vous ne la contrôlez pas sans interruption depuis le début de votre dernier tour.
    ja: 速攻のないクリーチャーは、あなたの直近のターンの最初から続けてコントロールしていなければ、攻撃も{T}や{Q}の支払いもできない。

supertype:
  kind: Term
  core: true
  rules: [205.4]
  en: [{text: supertype, evidence: glossary 2026-08-07}]
  fr: [{text: super-type, evidence: model}]
  ja: [{text: 特殊タイプ, reading: とくしゅたいぷ, evidence: glossary 2026-01-16}]
  definition:
    en: A word that qualifies the card types of a type line, such as legendary.
    fr: Un mot qui qualifie les types de carte de la ligne de type, comme légendaire.
    ja: 「伝説の」など、タイプ行でカード・タイプを修飾する語。

tapped:
  kind: Term
  rules: [110.5, 701.26]
  en: [{text: tapped, evidence: glossary 2026-08-07}]
  fr: [{text: engagé, evidence: card Sunlit Marsh}]
  ja: [{text: タップ状態, reading: たっぷじょうたい, evidence: glossary 2026-01-16}]
  definition:
    en: Lying sideways to show that it has been used.
    fr: Couché sur le côté pour montrer qu'il a servi.
    ja: 使用済みであることを示すため、横向きになっている状態。

target:
  kind: Term
  core: true
  rules: [115]
  en: [{text: target, evidence: glossary 2026-08-07}]
  fr:
    - {text: cible, evidence: card Skycrash}
    - {text: ciblé, evidence: card Skycrash}
    - {text: cibler, evidence: card Skycrash}
  ja: [{text: 対象, reading: たいしょう, evidence: glossary 2026-01-16}]
  definition:
    en: What a spell or ability is aimed at, chosen as it goes on the stack.
    fr: Ce que vise un sort ou une capacité, choisi lors de sa mise sur la pile.
    ja: 呪文や能力をスタックに置くときに選ぶ、その狙い先。

team:
  kind: Term
  rules: [808, 809]
  en: [{text: team, evidence: glossary 2026-08-07}]
  fr: [{text: équipe, evidence: model}]
  ja: [{text: チーム, reading: ちーむ, evidence: glossary 2026-01-16}]
  definition:
    en: Players who win or lose together.
    fr: Des joueurs qui gagnent ou perdent ensemble.
    ja: 勝敗をともにするプレイヤーの集まり。

teammate:
  kind: Term
  rules: [102.3]
  en: [{text: teammate, evidence: glossary 2026-08-07}]
  fr: [{text: équipier, evidence: card Imperial Mask}]
  ja: [{text: チームメイト, reading: ちーむめいと, evidence: glossary 2026-01-16}]
  definition:
    en: Another player on your side.
    fr: Un autre joueur de votre camp.
    ja: あなたと同じ側にいる他のプレイヤー。

text-box:
  kind: Term
  rules: [207]
  en: [{text: text box, evidence: glossary 2026-08-07}]
  fr: [{text: encadré de texte, evidence: rule 207}]
  ja: [{text: 文章欄, reading: ぶんしょうらん, evidence: glossary 2026-01-16}]
  definition:
    en: The lower panel of a card, where its abilities are written.
    fr: Le panneau inférieur d'une carte, où ses capacités sont écrites.
    ja: 能力が書かれている、カードの下側の枠。

text-changing-effect:
  kind: Term
  rules: [612]
  en: [{text: text-changing effect, evidence: glossary 2026-08-07}]
  fr: [{text: effet de changement de texte, evidence: model}]
  ja: [{text: 文章変更効果, reading: ぶんしょうへんこうこうか, evidence: glossary 2026-01-16}]
  definition:
    en: An effect that rewrites words on an object, such as a color.
    fr: Un effet qui réécrit des mots sur un objet, comme une couleur.
    ja: 色など、オブジェクトに書かれた語を書き換える効果。

the-ring:
  kind: Term
  rules: [701.54]
  en: [{text: the Ring, evidence: glossary 2026-08-07}]
  fr: [{text: l'Anneau, evidence: "card Galadriel, Elven-Queen"}]
  ja: [{text: 指輪, reading: ゆびわ, evidence: glossary 2026-01-16}]
  definition:
    en: An emblem that improves your Ring-bearer further each time you are tempted, through four stages.
    fr: Un emblème qui améliore votre porteur de l'Anneau à chaque tentation, en quatre paliers.
    ja: 誘惑されるごとに、４段階まであなたの指輪所持者を強化する紋章。

timestamp-order:
  kind: Term
  rules: [613.7]
  en: [{text: timestamp order, evidence: glossary 2026-08-07}]
  fr: [{text: ordre d'horodatage, evidence: model}]
  ja: [{text: タイムスタンプ順, reading: たいむすたんぷじゅん, evidence: glossary 2026-01-16}]
  definition:
    en: "Oldest first: the default order for effects in the same layer."
    fr: "Du plus ancien au plus récent : l'ordre par défaut des effets d'une même couche."
    ja: 古いものから先に適用するという、同じ種類別の効果の原則的な順番。

token:
  kind: Term
  core: true
  rules: [111]
  en: [{text: token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton, evidence: card Monument to Endurance}]
  ja: [{text: トークン, reading: とーくん, evidence: glossary 2026-01-16}]
  definition:
    en: A permanent that an effect makes without a card.
    fr: Un permanent qu'un effet produit sans carte.
    ja: 効果がカードを使わずに作り出すパーマネント。

total-cost:
  kind: Term
  rules: [601.2f]
  en: [{text: total cost, evidence: glossary 2026-08-07}]
  fr: [{text: coût total, evidence: model}]
  ja: [{text: 総コスト, reading: そうこすと, evidence: glossary 2026-01-16}]
  definition:
    en: The final price of a spell or ability, after every addition and discount.
    fr: Le prix final d'un sort ou d'une capacité, après tous les suppléments et rabais.
    ja: 増加と減少をすべて反映した、呪文や能力の最終的な代価。

toughness:
  kind: Term
  core: true
  rules: [208, 302.4]
  en: [{text: toughness, evidence: glossary 2026-08-07}]
  fr: [{text: endurance, evidence: card Gallant Strike}]
  ja: [{text: タフネス, reading: たふねす, evidence: glossary 2026-01-16}]
  definition:
    en: The second of a creature's two numbers, which is how much damage in a turn destroys it.
    fr: Le second des deux nombres d'une créature, qui dit combien de blessures en un tour la détruisent.
    ja: クリーチャーの２つの数値の後者で、１ターンに何点のダメージで破壊されるかを示す。

tournament:
  kind: Term
  rules: [100.6]
  en: [{text: tournament, evidence: glossary 2026-08-07}]
  fr: [{text: tournoi, evidence: model}]
  ja: [{text: イベント, reading: いべんと, evidence: glossary 2026-01-16}]
  definition:
    en: An organized competition between players.
    fr: Une compétition organisée entre joueurs.
    ja: プレイヤー同士が競う、運営された大会。

tournament-rules:
  kind: Term
  rules: [100.6]
  en: [{text: tournament rules, evidence: glossary 2026-08-07}]
  fr: [{text: règles de tournoi, evidence: model}]
  ja: [{text: イベント規定, reading: いべんときてい, evidence: glossary 2026-01-16}]
  definition:
    en: The separate regulations for official competitions, which may ban cards.
    fr: Le règlement distinct des compétitions officielles, qui peut interdire des cartes.
    ja: 公式大会のための別の規則。カードを禁止することもある。

traditional-magic-card:
  kind: Term
  rules: [108.2]
  en: [{text: traditional Magic card, evidence: glossary 2026-08-07}]
  fr: [{text: carte Magic traditionnelle, evidence: model}]
  ja: [{text: 定形のマジックのカード, reading: ていけいのまじっくのかーど, evidence: glossary 2026-01-16}]
  definition:
    en: A card of the ordinary size that goes in a deck.
    fr: Une carte de taille ordinaire qui se met dans un deck.
    ja: デッキに入れる、普通の大きさのカード。

trigger:
  kind: Term
  core: true
  rules: [603]
  en: [{text: trigger, evidence: glossary 2026-08-07}]
  fr: [{text: déclencher, evidence: card Morbid Opportunist}]
  ja: [{text: 誘発, reading: ゆうはつ, evidence: glossary 2026-01-16}]
  definition:
    en: To go off, as an ability does when its event happens.
    fr: Se mettre en action, comme le fait une capacité quand son événement survient.
    ja: 条件のイベントが起きて、能力が働き出すこと。

trigger-condition:
  kind: Term
  rules: [603]
  en: [{text: trigger condition, evidence: glossary 2026-08-07}]
  fr: [{text: condition de déclenchement, evidence: "rule 404.1, before 2009"}]
  ja: [{text: 誘発条件, reading: ゆうはつじょうけん, evidence: glossary 2026-01-16}]
  definition:
    en: The opening words of a triggered ability, which say what it waits for.
    fr: Les premiers mots d'une capacité déclenchée, qui disent ce qu'elle attend.
    ja: 誘発型能力の冒頭の、何を待つかを述べる部分。

trigger-event:
  kind: Term
  rules: [603]
  en: [{text: trigger event, evidence: glossary 2026-08-07}]
  fr: [{text: événement de déclenchement, evidence: "rule 404.1, before 2009"}]
  ja: [{text: 誘発イベント, reading: ゆうはついべんと, evidence: glossary 2026-01-16}]
  definition:
    en: The occurrence that sets off a triggered ability.
    fr: Le fait qui met en route une capacité déclenchée.
    ja: 誘発型能力のきっかけとなる事柄。

turn:
  kind: Term
  core: true
  rules: [500]
  en: [{text: turn, evidence: glossary 2026-08-07}]
  fr: [{text: tour, evidence: card Cunning Maneuver}]
  ja: [{text: ターン, reading: たーん, evidence: card Cunning Maneuver}]
  definition:
    en: One player's go, from untapping to cleanup.
    fr: Le temps de jeu d'un joueur, du dégagement au nettoyage.
    ja: アンタップからクリンナップまでの、プレイヤー１人の手番。

turn-based-action:
  kind: Term
  rules: [703]
  en: [{text: turn-based action, evidence: glossary 2026-08-07}]
  fr: [{text: action basée sur le tour, evidence: model}]
  ja: [{text: ターン起因処理, reading: たーんきいんしょり, evidence: glossary 2026-01-16}]
  definition:
    en: Something that the rules make happen at a fixed point of a turn, without the stack, such as untapping.
    fr: Une chose que les règles imposent à un moment fixe du tour, sans la pile, comme dégager.
    ja: アンタップなど、ターンの決まった時点にスタックを使わずルールによって行うこと。

turn-marker:
  kind: Term
  rules: [807.4]
  en: [{text: turn marker, evidence: glossary 2026-08-07}]
  fr: [{text: marqueur de tour, evidence: model}]
  ja: [{text: ターンマーカー, reading: たーんまーかー, evidence: glossary 2026-01-16}]
  definition:
    en: In Grand Melee, an indicator of who is taking each of the simultaneous turns.
    fr: En Grande mêlée, un repère qui indique à qui est chacun des tours simultanés.
    ja: 大乱闘戦で、同時に進む各ターンが誰のものかを示す目印。

type:
  kind: Term
  rules: [205, 106]
  en: [{text: type, evidence: glossary 2026-08-07}]
  fr: [{text: type, evidence: card Lifecraft Engine}]
  ja: [{text: タイプ, reading: たいぷ, evidence: glossary 2026-01-16}]
  definition:
    en: A category on an object's type line; for mana, its color or being colorless.
    fr: Une catégorie de la ligne de type d'un objet ; pour le mana, sa couleur ou le fait d'être incolore.
    ja: オブジェクトのタイプ行にある分類。マナについては、その色または無色であること。

type-changing-effect:
  kind: Term
  rules: [205.1a, 305.7]
  en: [{text: type-changing effect, evidence: glossary 2026-08-07}]
  fr: [{text: effet de changement de type, evidence: model}]
  ja: [{text: タイプ変更効果, reading: たいぷへんこうこうか, evidence: glossary 2026-01-16}]
  definition:
    en: An effect that alters what an object is, as when a land becomes a creature.
    fr: Un effet qui change la nature d'un objet, comme quand un terrain devient une créature.
    ja: 土地がクリーチャーになるなど、オブジェクトの種類を変える効果。

type-line:
  kind: Term
  rules: [205]
  en: [{text: type line, evidence: glossary 2026-08-07}]
  fr: [{text: ligne de type, evidence: rule 205}]
  ja: [{text: タイプ行, reading: たいぷぎょう, evidence: glossary 2026-01-16}]
  definition:
    en: The strip under the artwork that says what kind of card it is.
    fr: Le bandeau sous l'image qui dit de quelle sorte de carte il s'agit.
    ja: イラストの下にある、カードの種類を示す帯。

unattach:
  kind: Term
  rules: [701.3d]
  en: [{text: unattach, evidence: glossary 2026-08-07}]
  fr: [{text: détacher, evidence: card Leonin Bola}]
  ja: [{text: はずす, reading: はずす, evidence: glossary 2026-01-16}]
  definition:
    en: To take an Equipment off its creature, leaving it on the battlefield.
    fr: Enlever un équipement de sa créature, en le laissant sur le champ de bataille.
    ja: 装備品を戦場に残したまま、クリーチャーから離すこと。

unblocked-creature:
  kind: Term
  rules: [509]
  en: [{text: unblocked creature, evidence: glossary 2026-08-07}]
  fr: [{text: créature non-bloquée, evidence: card Inkfathom Witch}]
  ja: [{text: ブロックされていないクリーチャー, reading: ぶろっくされていないくりーちゃー, evidence: glossary 2026-01-16}]
  definition:
    en: An attacking creature that nothing has stopped once the chance to block is over.
    fr: Une créature attaquante que rien n'a arrêtée une fois l'occasion de bloquer passée.
    ja: ブロックの機会が過ぎた時点で、何にも止められていない攻撃クリーチャー。

unflipped:
  kind: Term
  rules: [110.5, 710]
  en: [{text: unflipped, evidence: glossary 2026-08-07}]
  fr: [{text: non inversé, evidence: model}]
  ja: [{text: 非反転状態, reading: ひはんてんじょうたい, evidence: glossary 2026-01-16}]
  definition:
    en: Said of a permanent that has not been flipped, which is the default.
    fr: Se dit d'un permanent qui n'a pas été inversé, ce qui est le cas par défaut.
    ja: パーマネントが反転状態でないこと。通常はこの状態である。

unless:
  kind: Term
  rules: [118.12a]
  en: [{text: unless, evidence: glossary 2026-08-07}]
  fr:
    - {text: à moins que, evidence: card It'll Quench Ya!}
    - {text: à moins de, evidence: card Public Thoroughfare}
  ja: [{text: ないかぎり, reading: ないかぎり, evidence: glossary 2026-01-16}]
  definition:
    en: Wording that lets a player pay a cost to avoid an outcome.
    fr: Une formule qui permet à un joueur de payer un coût pour éviter un résultat.
    ja: プレイヤーがコストを支払えば結果を避けられることを示す表現。

unlock:
  kind: Term
  rules: [709.5f]
  en: [{text: unlock, evidence: glossary 2026-08-07}]
  fr: [{text: déverrouiller, evidence: card Marina Vendrell}]
  ja: [{text: 開放, reading: かいほう, evidence: glossary 2026-01-16}]
  definition:
    en: To open a door of a Room, normally by paying its mana cost when you could cast a sorcery.
    fr: Ouvrir un accès d'une pièce, normalement en payant son coût de mana lorsque vous pourriez lancer un rituel.
    ja: 部屋のドアを開くこと。通常はソーサリーを唱えられるときにそのマナ・コストを支払う。

unlocked:
  kind: Term
  rules: [709.5]
  en: [{text: unlocked, evidence: glossary 2026-08-07}]
  fr: [{text: déverrouillé, evidence: card Rampaging Soulrager}]
  ja: [{text: 開放された, reading: かいほうされた, evidence: glossary 2026-01-16}]
  definition:
    en: Said of an open door, whose text applies.
    fr: Se dit d'un accès ouvert, dont le texte s'applique.
    ja: ドアが開いていて、その文章が有効な状態。

unprepared:
  kind: Term
  rules: [722]
  en: [{text: unprepared, evidence: glossary 2026-08-07}]
  fr: [{text: non préparé, evidence: model}]
  ja: [{text: 未準備, reading: みじゅんび, evidence: model}]
  definition:
    en: Said of a permanent that stops being prepared, and so no longer offers its spell.
    fr: Se dit d'un permanent qui cesse d'être préparé, et n'offre donc plus son sort.
    ja: パーマネントが準備済でなくなり、その呪文を使えない状態。

untapped:
  kind: Term
  rules: [110.5, 701.26]
  en: [{text: untapped, evidence: glossary 2026-08-07}]
  fr: [{text: dégagé, evidence: card Split Up}]
  ja: [{text: アンタップ状態, reading: あんたっぷじょうたい, evidence: glossary 2026-01-16}]
  definition:
    en: Upright and ready for use.
    fr: Droit et prêt à servir.
    ja: 縦向きで、使える状態。

variant:
  kind: Term
  rules: [800.2]
  en: [{text: variant, evidence: glossary 2026-08-07}]
  fr: [{text: variante, evidence: model}]
  ja: [{text: 変種ルール, reading: へんしゅるーる, evidence: glossary 2026-01-16}]
  definition:
    en: A way of running a game with extra rules, such as Two-Headed Giant.
    fr: Une façon de mener une partie avec des règles en plus, comme le Troll à deux têtes.
    ja: 双頭巨人戦など、追加の決まりを使うゲームの形式。

venture-marker:
  kind: Term
  rules: [309]
  en: [{text: venture marker, evidence: glossary 2026-08-07}]
  fr: [{text: marqueur d'aventure, evidence: model}]
  ja: [{text: 探索マーカー, reading: たんさくまーかー, evidence: glossary 2026-01-16}]
  definition:
    en: The piece that shows your position in a dungeon.
    fr: Le pion qui montre votre position dans un donjon.
    ja: ダンジョン内でのあなたの位置を示す駒。

win-the-game:
  kind: Term
  rules: [104, 810.8]
  en: [{text: win the game, evidence: glossary 2026-08-07}]
  fr: [{text: gagner la partie, evidence: card Near-Death Experience}]
  ja: [{text: ゲームに勝つ, reading: げーむにかつ, evidence: glossary 2026-01-16}]
  definition:
    en: To be victorious, because no opponent remains or an effect says so.
    fr: Être vainqueur, parce qu'il ne reste aucun adversaire ou qu'un effet le dit.
    ja: 対戦相手がいなくなるか、効果の指示によって勝者となること。

world-rule:
  kind: Term
  rules: [704.5k]
  en: [{text: world rule, evidence: glossary 2026-08-07}]
  fr: [{text: règle du monde, evidence: model}]
  ja: [{text: ワールド・ルール, reading: わーるどるーる, evidence: glossary 2026-01-16}]
  definition:
    en: Among world permanents, only the newest stays; the others go to the graveyard, and all do in a tie.
    fr: Parmi les permanents du monde, seul le plus récent reste ; les autres vont au cimetière, et tous y vont en cas d'égalité.
    ja: ワールドのパーマネントは最新のものだけが残り、他は墓地に置かれる。同時ならどれも残らない。

worthy:
  kind: Term
  rules: [700.16]
  en: [{text: worthy, evidence: glossary 2026-08-07}]
  fr: [{text: digne, evidence: model}]
  ja: [{text: ふさわしい, reading: ふさわしい, evidence: model}]
  definition:
    en: Said of a legendary creature that is red, white or both, and is no Villain.
    fr: Se dit d'une créature légendaire rouge, blanche ou les deux, qui n'est pas un méchant.
    ja: 伝説のクリーチャーが赤か白かその両方であり、悪人でないこと。

x:
  kind: Term
  rules: [107.3]
  en: [{text: X, evidence: glossary 2026-08-07}]
  fr: [{text: "X", evidence: card Bioplasm}]
  ja: [{text: X, reading: えっくす, evidence: glossary 2026-01-16}]
  definition:
    en: A variable number, which the text defines or its controller chooses.
    fr: Un nombre variable, que le texte définit ou que son contrôleur choisit.
    ja: 文章で定義されるか、コントローラーが選ぶ変数。

y:
  kind: Term
  rules: [107.3]
  en: [{text: Y, evidence: glossary 2026-08-07}]
  fr: [{text: "Y", evidence: card Bioplasm}]
  ja: [{text: Y, reading: わい, evidence: glossary 2026-01-16}]
  definition:
    en: A second variable, which works like X.
    fr: Une seconde variable, qui fonctionne comme X.
    ja: Xと同じように働く、別の変数。

you:
  kind: Term
  rules: [109.5]
  en:
    - {text: you, evidence: glossary 2026-08-07}
    - {text: your, evidence: glossary 2026-08-07}
  fr:
    - {text: vous, evidence: card Wind-Scarred Crag}
    - {text: votre, evidence: card Lightwheel Enhancements}
  ja: [{text: あなた, reading: あなた, evidence: glossary 2026-01-16}]
  definition:
    en: On an object, its controller, or failing that its owner.
    fr: Sur un objet, son contrôleur ou, à défaut, son propriétaire.
    ja: オブジェクトの文中で、そのコントローラー、いなければオーナーを指す。

zone:
  kind: Term
  core: true
  rules: [400.1]
  en: [{text: zone, evidence: glossary 2026-08-07}]
  fr: [{text: zone, evidence: rule 408}]
  ja: [{text: 領域, reading: りょういき, evidence: glossary 2026-01-16}]
  definition:
    en: Any of the places in which an object can be during a game.
    fr: Chacun des lieux où un objet peut se trouver au cours d'une partie.
    ja: ゲーム中にオブジェクトが存在しうる場所。

zone-change-trigger:
  kind: Term
  rules: [603.6]
  en: [{text: zone-change trigger, evidence: glossary 2026-08-07}]
  fr: [{text: déclencheur de changement de zone, evidence: model}]
  ja: [{text: 領域変更誘発, reading: りょういきへんこうゆうはつ, evidence: glossary 2026-01-16}]
  definition:
    en: A triggered ability that waits for an object to change zones, as when a creature dies.
    fr: Une capacité déclenchée qui attend qu'un objet change de zone, comme quand une créature meurt.
    ja: クリーチャーの死亡など、オブジェクトの領域の移動を待つ誘発型能力。
