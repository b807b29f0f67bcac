# Card types, supertypes, and the subtypes that the rules single out.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

artifact:
  kind: CardType
  core: true
  rules: [301]
  en:
    - {text: artifact, evidence: glossary 2026-08-07}
    - {text: continuous artifact, status: outdated, evidence: glossary 2026-08-07}
    - {text: mono artifact, status: outdated, evidence: glossary 2026-08-07}
    - {text: poly artifact, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: artefact, evidence: card Dimir Keyrune}]
  ja:
    - {text: アーティファクト, reading: あーてぃふぁくと, evidence: glossary 2026-01-16}
    - {text: 継続型アーティファクト, reading: けいぞくがたあーてぃふぁくと, status: outdated, evidence: glossary 2026-01-16}
    - {text: 単発型アーティファクト, reading: たんぱつがたあーてぃふぁくと, status: outdated, evidence: glossary 2026-01-16}
    - {text: 連発型アーティファクト, reading: れんぱつがたあーてぃふぁくと, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: A permanent type for magical items and machines, most of them colorless.
    fr: Un type de permanent qui figure objets magiques et machines, le plus souvent incolores.
    ja: 魔法の道具や機械を表すパーマネントのタイプで、多くは無色である。

attraction:
  kind: Subtype
  rules: [717, 701.51]
  en: [{text: Attraction, evidence: glossary 2026-08-07}]
  fr: [{text: attraction, evidence: model}]
  ja: [{text: アトラクション, reading: あとらくしょん, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact from Unfinity that is opened from a separate deck and visited with a dice roll.
    fr: Un artefact d'Unfinity qu'on ouvre depuis un deck séparé et qu'on visite sur un jet de dé.
    ja: 別のデッキから開き、サイコロを振って観覧する、Unfinityのアーティファクト。

aura:
  kind: Subtype
  core: true
  rules: [303.4]
  en:
    - {text: Aura, evidence: glossary 2026-08-07}
    - {text: local enchantment, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: aura, evidence: card Arrest}]
  ja:
    - {text: オーラ, reading: おーら, evidence: glossary 2026-01-16}
    - {text: 個別エンチャント, reading: こべつえんちゃんと, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: An enchantment that lives attached to an object or player and goes to the graveyard without one.
    fr: Un enchantement qui reste attaché à un objet ou à un joueur, faute de quoi il va au cimetière.
    ja: オブジェクトやプレイヤーについた状態で存在し、つく先を失うと墓地に置かれるエンチャント。
  related: [equipment]

background:
  kind: Subtype
  rules: [702.124, 903]
  en: [{text: Background, evidence: glossary 2026-08-07}]
  fr: [{text: passé, evidence: card Folk Hero}]
  ja: [{text: 背景, reading: はいけい, evidence: glossary 2026-01-16}]
  definition:
    en: A legendary enchantment that can be a second commander, if the first has “choose a Background”.
    fr: Un enchantement légendaire qui peut être un deuxième commandant, si le premier a « choisissez un passé ».
    ja: 最初の統率者が「背景選択」を持つ場合に、２枚目の統率者にできる伝説のエンチャント。

basic:
  kind: Supertype
  core: true
  rules: [205.4]
  en: [{text: basic, evidence: glossary 2026-08-07}]
  fr: [{text: de base, evidence: card Swamp}]
  ja: [{text: 基本, reading: きほん, evidence: glossary 2026-01-16}]
  definition:
    en: The supertype of the lands that a deck may hold in any number.
    fr: Le super-type des terrains qu'un deck peut contenir en nombre illimité.
    ja: デッキに何枚でも入れられる土地が持つ特殊タイプ。

battle:
  kind: CardType
  core: true
  rules: [310]
  en: [{text: battle, evidence: glossary 2026-08-07}]
  fr: [{text: bataille, evidence: card Etched Host Doombringer}]
  ja: [{text: バトル, reading: ばとる, evidence: glossary 2026-01-16}]
  definition:
    en: A permanent type that one player protects and others can attack, wearing down its defense counters.
    fr: Un type de permanent qu'un joueur protège et que les autres peuvent attaquer pour lui ôter ses marqueurs « défense ».
    ja: １人のプレイヤーが守り、他のプレイヤーが攻撃して守備カウンターを減らせるパーマネントのタイプ。

case:
  kind: Subtype
  rules: [719]
  en: [{text: Case, evidence: glossary 2026-08-07}]
  fr: [{text: affaire, evidence: card Case of the Uneaten Feast}]
  ja: [{text: 事件, reading: じけん, evidence: glossary 2026-01-16}]
  definition:
    en: An enchantment whose last ability works only once you have met its condition and solved it.
    fr: Un enchantement dont la dernière capacité ne fonctionne qu'une fois sa condition remplie et l'affaire résolue.
    ja: 条件を満たして解明して初めて、最後の能力が働くエンチャント。

class:
  kind: Subtype
  rules: [716]
  en: [{text: Class, evidence: glossary 2026-08-07}]
  fr: [{text: classe, evidence: card Stormchaser's Talent}]
  ja: [{text: クラス, reading: くらす, evidence: glossary 2026-01-16}]
  definition:
    en: An enchantment whose level you pay to raise, adding abilities as it goes.
    fr: Un enchantement dont vous payez pour monter le niveau, ce qui lui ajoute des capacités.
    ja: 支払いによってレベルを上げ、能力を増やしていくエンチャント。

clue:
  kind: Subtype
  rules: [205.3g, 111.10f]
  en: [{text: Clue, evidence: glossary 2026-08-07}]
  fr: [{text: indice, evidence: card Found Footage}]
  ja: [{text: 手掛かり, reading: てがかり, evidence: card Found Footage}]
  definition:
    en: The artifact type of the tokens made by investigating, which are traded for a card.
    fr: Le type d'artefact des jetons obtenus en enquêtant, qui s'échangent contre une carte.
    ja: 調査で得られ、カードと交換できるトークンのアーティファクト・タイプ。

conspiracy:
  kind: CardType
  core: true
  rules: [315]
  en: [{text: conspiracy, evidence: glossary 2026-08-07}]
  fr: [{text: conspiration, evidence: rule 315}]
  ja: [{text: 策略, reading: さくりゃく, evidence: glossary 2026-01-16}]
  definition:
    en: A card type for drafted games, which works from the command zone and is never part of a deck.
    fr: Un type de carte pour le draft, qui agit depuis la zone de commandement et n'entre jamais dans un deck.
    ja: ドラフトで使うカード・タイプで、デッキには入れず、統率領域から働く。

creature:
  kind: CardType
  core: true
  rules: [302]
  en:
    - {text: creature, evidence: glossary 2026-08-07}
    - {text: summon, status: outdated, evidence: glossary 2026-08-07}
  fr:
    - {text: créature, evidence: card Blind Hunter}
    - {text: monstre, status: forbidden, evidence: model}
  ja:
    - {text: クリーチャー, reading: くりーちゃー, evidence: glossary 2026-01-16}
    - {text: モンスター, reading: もんすたー, status: forbidden, evidence: model}
  definition:
    en: A permanent type with power and toughness, which can attack and block.
    fr: Un type de permanent doté d'une force et d'une endurance, qui peut attaquer et bloquer.
    ja: パワーとタフネスを持ち、攻撃やブロックができるパーマネントのタイプ。

dungeon:
  kind: CardType
  core: true
  rules: [309]
  en: [{text: dungeon, evidence: glossary 2026-08-07}]
  fr: [{text: donjon, evidence: rule 309}]
  ja: [{text: ダンジョン, reading: だんじょん, evidence: glossary 2026-01-16}]
  definition:
    en: A card type brought from outside the game into the command zone, where a player moves through it room by room.
    fr: Un type de carte amené de l'extérieur de la partie dans la zone de commandement, et qu'un joueur parcourt de pièce en pièce.
    ja: ゲームの外部から統率領域に置き、プレイヤーが部屋を順に進んでいくカード・タイプ。

enchantment:
  kind: CardType
  core: true
  rules: [303]
  en:
    - {text: enchantment, evidence: glossary 2026-08-07}
    - {text: global enchantment, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: enchantement, evidence: card Asceticism}]
  ja:
    - {text: エンチャント, reading: えんちゃんと, evidence: glossary 2026-01-16}
    - {text: 全体エンチャント, reading: ぜんたいえんちゃんと, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: A permanent type for lasting magic.
    fr: Un type de permanent qui figure une magie durable.
    ja: 持続する魔法を表すパーマネントのタイプ。

equipment:
  kind: Subtype
  core: true
  rules: [301.5]
  en: [{text: Equipment, evidence: glossary 2026-08-07}]
  fr: [{text: équipement, evidence: card Argentum Armor}]
  ja: [{text: 装備品, reading: そうびひん, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact that can be attached to a creature and stays on the battlefield when the creature leaves.
    fr: Un artefact qui peut être attaché à une créature et reste sur le champ de bataille quand elle le quitte.
    ja: クリーチャーにつけることができ、そのクリーチャーが去っても戦場に残るアーティファクト。
  first_set: MRD
  related: [aura]

food:
  kind: Subtype
  rules: [205.3g, 111.10b]
  en: [{text: Food, evidence: glossary 2026-08-07}]
  fr: [{text: nourriture, evidence: card Heaped Harvest}]
  ja: [{text: 食物, reading: しょくもつ, evidence: card Heaped Harvest}]
  definition:
    en: An artifact type for things to eat, usually sacrificed to gain life.
    fr: Un type d'artefact pour ce qui se mange, qu'on sacrifie en général pour gagner des points de vie.
    ja: 食べ物を表すアーティファクト・タイプ。通常、生け贄に捧げてライフを得る。

forest:
  kind: Subtype
  rules: [305.6]
  en: [{text: Forest, evidence: glossary 2026-08-07}]
  fr: [{text: forêt, evidence: card Underground Mortuary}]
  ja: [{text: 森, reading: もり, evidence: glossary 2026-01-16}]
  definition:
    en: The basic land type that taps for {G}.
    fr: Le type de terrain de base qu'on engage pour {G}.
    ja: タップして{G}を出す基本土地タイプ。

fortification:
  kind: Subtype
  rules: [301, 702.67]
  en: [{text: Fortification, evidence: glossary 2026-08-07}]
  fr: [{text: fortification, evidence: card C.A.M.P.}]
  ja: [{text: 城砦, reading: じょうさい, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact that is to a land what an Equipment is to a creature.
    fr: Un artefact qui est à un terrain ce qu'un équipement est à une créature.
    ja: クリーチャーにとっての装備品にあたる、土地用のアーティファクト。

instant:
  kind: CardType
  core: true
  rules: [304]
  en:
    - {text: instant, evidence: glossary 2026-08-07}
    - {text: interrupt, status: outdated, evidence: glossary 2026-08-07}
    - {text: mana source, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: éphémère, evidence: card Izzet Charm}]
  ja:
    - {text: インスタント, reading: いんすたんと, evidence: glossary 2026-01-16}
    - {text: インタラプト, reading: いんたらぷと, status: outdated, evidence: glossary 2026-01-16}
    - {text: マナ・ソース, reading: まなそーす, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: A card type for spells that act once and can be cast at any moment when their player has priority.
    fr: Un type de carte pour les sorts qui agissent une fois et peuvent être lancés à tout moment où leur joueur a la priorité.
    ja: プレイヤーに優先権があればいつでも唱えられ、一度だけ効果を及ぼす呪文のカード・タイプ。

island:
  kind: Subtype
  rules: [305.6]
  en: [{text: Island, evidence: glossary 2026-08-07}]
  fr: [{text: île, evidence: card Sunken Hollow}]
  ja: [{text: 島, reading: しま, evidence: glossary 2026-01-16}]
  definition:
    en: The basic land type that taps for {U}.
    fr: Le type de terrain de base qu'on engage pour {U}.
    ja: タップして{U}を出す基本土地タイプ。

kindred:
  kind: CardType
  core: true
  rules: [308]
  en:
    - {text: kindred, evidence: glossary 2026-08-07}
    - {text: tribal, status: outdated, evidence: glossary 2026-08-07}
  fr:
    - {text: de clan, evidence: card Altar of the Goyf}
    - {text: tribal, status: outdated, evidence: card All Is Dust}
  ja:
    - {text: 同族, reading: どうぞく, evidence: glossary 2026-01-16}
    - {text: 部族, reading: ぶぞく, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: A card type that always comes with another and lets a noncreature card have creature types.
    fr: Un type de carte qui en accompagne toujours un autre et permet à une carte non-créature d'avoir des types de créature.
    ja: 必ず他のタイプと併せて持ち、クリーチャーでないカードにクリーチャー・タイプを持たせるカード・タイプ。

land:
  kind: CardType
  core: true
  rules: [305]
  en: [{text: land, evidence: glossary 2026-08-07}]
  fr: [{text: terrain, evidence: card Dimir Guildgate}]
  ja: [{text: 土地, reading: とち, evidence: glossary 2026-01-16}]
  definition:
    en: A permanent type that is played, not cast, normally once a turn, and provides most mana.
    fr: Un type de permanent qui se joue sans être lancé, d'ordinaire une fois par tour, et fournit l'essentiel du mana.
    ja: 唱えるのではなく、通常は各ターンに１枚プレイするパーマネントのタイプで、主なマナの供給源となる。

legendary:
  kind: Supertype
  core: true
  rules: [205.4d]
  en:
    - {text: legendary, evidence: glossary 2026-08-07}
    - {text: legend, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: légendaire, evidence: card The Speed Demon}]
  ja:
    - {text: 伝説の, reading: でんせつの, evidence: glossary 2026-01-16}
    - {text: レジェンド, reading: れじぇんど, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: The supertype of unique things, of which a player keeps only one of a name on the battlefield.
    fr: "Le super-type de ce qui est unique : un joueur n'en garde qu'un du même nom sur le champ de bataille."
    ja: 同名のものを各プレイヤーが戦場に１つしか残せない、唯一の存在を表す特殊タイプ。

map:
  kind: Subtype
  rules: [111.10s]
  en: [{text: Map, evidence: glossary 2026-08-07}]
  fr: [{text: carte, evidence: card Restless Anchorage}]
  ja: [{text: 地図, reading: ちず, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact token that you sacrifice, with {1} and {T} and as a sorcery, so that a creature you control explores.
    fr: Un jeton d'artefact que vous sacrifiez, avec {1} et {T} et comme un rituel, pour qu'une créature que vous contrôlez explore.
    ja: ソーサリーとして{1}と{T}で生け贄に捧げ、あなたがコントロールするクリーチャーに探検させるアーティファクト・トークン。

mountain:
  kind: Subtype
  rules: [305.6]
  en: [{text: Mountain, evidence: glossary 2026-08-07}]
  fr: [{text: montagne, evidence: card Smoldering Marsh}]
  ja: [{text: 山, reading: やま, evidence: glossary 2026-01-16}]
  definition:
    en: The basic land type that taps for {R}.
    fr: Le type de terrain de base qu'on engage pour {R}.
    ja: タップして{R}を出す基本土地タイプ。

ongoing:
  kind: Supertype
  core: true
  rules: [205.4]
  en: [{text: ongoing, evidence: glossary 2026-08-07}]
  fr: [{text: continu, evidence: card Reality Is Mine to Control}]
  ja: [{text: 持続, reading: じぞく, evidence: glossary 2026-01-16}]
  definition:
    en: The supertype of schemes that stay face up until abandoned.
    fr: Le super-type des machinations qui restent face visible jusqu'à leur abandon.
    ja: 破棄されるまで表向きで残る計略の特殊タイプ。

phenomenon:
  kind: CardType
  core: true
  rules: [312]
  en: [{text: phenomenon, evidence: glossary 2026-08-07}]
  fr: [{text: phénomène, evidence: card Mutual Epiphany}]
  ja: [{text: 現象, reading: げんしょう, evidence: glossary 2026-01-16}]
  definition:
    en: A Planechase card type for an event that the players encounter on their way between planes.
    fr: Un type de carte de Planechase, pour un événement que les joueurs rencontrent entre les plans.
    ja: プレインチェイス戦で、プレイヤーが次元を渡る途中に遭遇する出来事を表すカード・タイプ。

plains:
  kind: Subtype
  rules: [305.6]
  en: [{text: Plains, evidence: glossary 2026-08-07}]
  fr: [{text: plaine, evidence: card Shadowy Backstreet}]
  ja: [{text: 平地, reading: へいち, evidence: glossary 2026-01-16}]
  definition:
    en: The basic land type that taps for {W}.
    fr: Le type de terrain de base qu'on engage pour {W}.
    ja: タップして{W}を出す基本土地タイプ。

plane:
  kind: CardType
  core: true
  rules: [311]
  en: [{text: plane, evidence: glossary 2026-08-07}]
  fr: [{text: plan, evidence: card The Moonbase}]
  ja: [{text: 次元, reading: じげん, evidence: glossary 2026-01-16}]
  definition:
    en: A Planechase card type for the place where the game is set, which acts from the command zone.
    fr: Un type de carte de Planechase, pour le lieu où se déroule la partie, qui agit depuis la zone de commandement.
    ja: プレインチェイス戦で、ゲームの舞台を表し、統率領域から働くカード・タイプ。

planeswalker:
  kind: CardType
  core: true
  rules: [306]
  en: [{text: planeswalker, evidence: glossary 2026-08-07}]
  fr: [{text: planeswalker, evidence: card Koth of the Hammer}]
  ja: [{text: プレインズウォーカー, reading: ぷれいんずうぉーかー, evidence: glossary 2026-01-16}]
  definition:
    en: A permanent type for an ally that can be attacked and pays for its abilities in loyalty counters.
    fr: Un type de permanent qui figure un allié, peut être attaqué et paie ses capacités en marqueurs « loyauté ».
    ja: 忠誠カウンターを支払って能力を使い、攻撃されることもある味方を表すパーマネントのタイプ。

role:
  kind: Subtype
  rules: [303.7, 111.10j]
  en: [{text: Role, evidence: glossary 2026-08-07}]
  fr: [{text: rôle, evidence: card Not Dead After All}]
  ja: [{text: 役割, reading: やくわり, evidence: glossary 2026-01-16}]
  definition:
    en: A kind of Aura of which each player keeps only their newest on a given permanent.
    fr: Une sorte d'aura dont chaque joueur ne garde que sa plus récente sur un permanent donné.
    ja: 同じパーマネントの上には、各プレイヤーの最新のものしか残らないオーラの一種。

room:
  kind: Subtype
  rules: [709.5]
  en: [{text: Room, evidence: glossary 2026-08-07}]
  fr: [{text: pièce, evidence: card Marina Vendrell}]
  ja: [{text: 部屋, reading: へや, evidence: card Marina Vendrell}]
  definition:
    en: An enchantment with two doors, each of which works only while unlocked.
    fr: Un enchantement à deux accès, dont chacun ne fonctionne que déverrouillé.
    ja: ２つのドアを持つエンチャント。各ドアは開放されている間だけ働く。

saga:
  kind: Subtype
  rules: [714]
  en: [{text: Saga, evidence: glossary 2026-08-07}]
  fr: [{text: saga, evidence: card Trial of a Time Lord}]
  ja: [{text: 英雄譚, reading: えいゆうたん, evidence: glossary 2026-01-16}]
  definition:
    en: An enchantment that advances through numbered chapters, normally one in each of your turns, and is sacrificed after the last.
    fr: Un enchantement qui parcourt des chapitres numérotés, normalement un à chacun de vos tours, et qui est sacrifié après le dernier.
    ja: 通常はあなたのターンごとに章を進め、最終章の後で生け贄に捧げられるエンチャント。

scheme:
  kind: CardType
  core: true
  rules: [314]
  en: [{text: scheme, evidence: glossary 2026-08-07}]
  fr: [{text: machination, evidence: card My Crushing Masterstroke}]
  ja: [{text: 計略, reading: けいりゃく, evidence: glossary 2026-01-16}]
  definition:
    en: An Archenemy card type, which the archenemy sets in motion from a deck of its own.
    fr: Un type de carte d'Archenemy, que l'archennemi tire d'un deck à part pour le mettre à exécution.
    ja: アーチエネミー戦で、魔王が専用のデッキから実行中にするカード・タイプ。

siege:
  kind: Subtype
  rules: [310.12]
  en: [{text: Siege, evidence: glossary 2026-08-07}]
  fr: [{text: siège, evidence: card Invasion of Zendikar // Awakened Skyclave}]
  ja: [{text: 包囲戦, reading: ほういせん, evidence: glossary 2026-01-16}]
  definition:
    en: A battle that an opponent protects. Once it is defeated, its controller exiles it and may cast it transformed for free.
    fr: Une bataille qu'un adversaire protège. Une fois qu'elle est vaincue, son contrôleur l'exile et peut la lancer transformée gratuitement.
    ja: 対戦相手が守るバトル。倒されると、コントローラーはそれを追放し、変身させた状態で無償で唱えてもよい。

snow:
  kind: Supertype
  core: true
  rules: [205.4g]
  en:
    - {text: snow, evidence: glossary 2026-08-07}
    - {text: snow-covered, status: outdated, evidence: glossary 2026-08-07}
  fr: [{text: neigeux, evidence: card Shimmerdrift Vale}]
  ja:
    - {text: 氷雪, reading: ひょうせつ, evidence: glossary 2026-01-16}
    - {text: 冠雪, reading: かんせつ, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: A supertype that matters to some cards, and whose mana pays snow costs.
    fr: Un super-type dont certaines cartes tiennent compte, et dont le mana paie les coûts neigeux.
    ja: 一部のカードが参照する特殊タイプで、そこから出たマナは氷雪コストの支払いに使える。

sorcery:
  kind: CardType
  core: true
  rules: [307]
  en: [{text: sorcery, evidence: glossary 2026-08-07}]
  fr: [{text: rituel, evidence: card Last Thoughts}]
  ja: [{text: ソーサリー, reading: そーさりー, evidence: glossary 2026-01-16}]
  definition:
    en: A card type for spells that act once and are normally cast in one's own main phase, onto an empty stack.
    fr: Un type de carte pour les sorts qui agissent une fois et se lancent d'ordinaire pendant sa propre phase principale, sur une pile vide.
    ja: 通常は自分のメイン・フェイズでスタックが空のときに唱え、一度だけ効果を及ぼす呪文のカード・タイプ。

swamp:
  kind: Subtype
  rules: [305.6]
  en: [{text: Swamp, evidence: glossary 2026-08-07}]
  fr: [{text: marais, evidence: card Sunken Hollow}]
  ja: [{text: 沼, reading: ぬま, evidence: glossary 2026-01-16}]
  definition:
    en: The basic land type that taps for {B}.
    fr: Le type de terrain de base qu'on engage pour {B}.
    ja: タップして{B}を出す基本土地タイプ。

treasure:
  kind: Subtype
  rules: [205.3g, 111.10a]
  en: [{text: Treasure, evidence: glossary 2026-08-07}]
  fr: [{text: trésor, evidence: card Monument to Endurance}]
  ja: [{text: 宝物, reading: たからもの, evidence: card Monument to Endurance}]
  definition:
    en: An artifact type for riches, usually sacrificed for mana.
    fr: Un type d'artefact pour les richesses, qu'on sacrifie en général pour du mana.
    ja: 財宝を表すアーティファクト・タイプ。通常、生け贄に捧げてマナを出す。

vanguard:
  kind: CardType
  core: true
  rules: [313]
  en: [{text: vanguard, evidence: glossary 2026-08-07}]
  fr: [{text: vanguard, evidence: rule 313}]
  ja: [{text: ヴァンガード, reading: ヴぁんがーど, evidence: glossary 2026-01-16}]
  definition:
    en: A card type of the Vanguard variant, which stays in the command zone and alters its player's hand size and starting life.
    fr: Un type de carte de la variante Vanguard, qui reste dans la zone de commandement et modifie la taille de main et les points de vie de départ de son joueur.
    ja: ヴァンガード戦で統率領域に置かれ、プレイヤーの手札の枚数と初期ライフを変えるカード・タイプ。

vehicle:
  kind: Subtype
  rules: [301, 702.122]
  en: [{text: Vehicle, evidence: glossary 2026-08-07}]
  fr: [{text: véhicule, evidence: card Voyager Glidecar}]
  ja: [{text: 機体, reading: きたい, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact whose printed power and toughness apply only while it is a creature, usually through crew.
    fr: Un artefact dont la force et l'endurance imprimées ne valent que lorsqu'il est une créature, en général grâce au pilotage.
    ja: 主に搭乗によってクリーチャーである間だけ、印刷されたパワーとタフネスを持つアーティファクト。

wall:
  kind: Subtype
  rules: [205.3m]
  en: [{text: Wall, evidence: glossary 2026-08-07}]
  fr: [{text: mur, evidence: card Coral Colony}]
  ja: [{text: 壁, reading: かべ, evidence: glossary 2026-01-16}]
  definition:
    en: A creature type with no rule of its own; it is defender that stops most of them from attacking.
    fr: Un type de créature sans règle propre ; c'est le défenseur qui empêche la plupart d'entre eux d'attaquer.
    ja: 固有のルールを持たないクリーチャー・タイプ。その多くが攻撃できないのは防衛による。

world:
  kind: Supertype
  core: true
  rules: [205.4]
  en: [{text: world, evidence: glossary 2026-08-07}]
  fr: [{text: du monde, evidence: model}]
  ja: [{text: ワールド, reading: わーるど, evidence: glossary 2026-01-16}]
  definition:
    en: An old supertype of enchantments, of which only the newest stays on the battlefield.
    fr: Un ancien super-type d'enchantements, dont seul le plus récent reste sur le champ de bataille.
    ja: 最も新しい１つだけが戦場に残る、古いエンチャントの特殊タイプ。
