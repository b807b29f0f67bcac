# Sample cards for the keywords that the other files do not cover.
# Names, costs and types as MTGJSON gives them; `sets` holds the first set of the keyword, if the card is in it.

Abzan Battle Priest:
  fr: Prêtre de bataille abzan
  ja: アブザンの戦僧侶
  cost: "{3}{W}"
  types: [Creature]
  subtypes: [Human, Cleric]
  keywords: [Outlast]
  sets: [KTK]

Abzan Falconer:
  fr: Fauconnier abzan
  ja: アブザンの鷹匠
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human, Soldier]
  keywords: [Outlast]
  sets: [KTK]

Acererak the Archlich:
  fr: Acérérak l'archiliche
  ja: アーチリッチ、アサーラック
  cost: "{2}{B}"
  types: [Creature]
  subtypes: [Zombie, Wizard]
  keywords: [Venture into the dungeon]

Adriana, Captain of the Guard:
  fr: Adriana, capitaine de la garde
  ja: 護衛隊長、アドリアナ
  cost: "{3}{R}{W}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [Melee]
  sets: [CN2]

Adric, Mathematical Genius:
  fr: Adric, génie en mathématiques
  ja: 数学の天才、アドリック
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Human, Artificer]
  keywords: [Doctor's companion, Ultimate Sacrifice]
  sets: [WHO]

Akawalli, the Seething Tower:
  fr: Akawalli, la tour bouillonnante
  ja: 煮えたぎる塔、アカワリ
  cost: "{1}{B}{G}"
  types: [Creature]
  subtypes: [Fungus]
  keywords: [Descend]

Alabaster Host Intercessor:
  fr: Intercesseur de la milice d'albâtre
  ja: 雪花石の徒党の仲裁者
  cost: "{5}{W}"
  types: [Creature]
  subtypes: [Phyrexian, Samurai]
  keywords: [Cycling, Plainscycling]

Ammit Eternal:
  fr: Éternel ammout
  ja: アムムトの永遠衆
  cost: "{2}{B}"
  types: [Creature]
  subtypes: [Zombie, Crocodile, Demon]
  keywords: [Afflict]
  sets: [HOU]

Amonkhet Raceway:
  fr: Piste de course d'Amonkhet
  ja: アモンケット・サーキット
  types: [Land]
  keywords: [Max speed, Start your engines!]
  sets: [DFT]
  colors: ""
  identity: ""

Amphin Mutineer:
  fr: Mutin amphin
  ja: アンフィンの反逆者
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Salamander, Pirate]
  keywords: [Encore]
  sets: [CMR]

Anafenza, Kin-Tree Spirit:
  fr: Anafenza, esprit de l'arbre-parent
  ja: 族樹の精霊、アナフェンザ
  cost: "{W}{W}"
  types: [Creature]
  subtypes: [Spirit, Soldier]
  keywords: [Bolster]

Analyze the Pollen:
  fr: Analyser le pollen
  ja: 花粉の分析
  cost: "{G}"
  types: [Sorcery]
  keywords: [Collect evidence]

Ancestral Vision:
  fr: Vision ancestrale
  ja: 祖先の幻視
  types: [Sorcery]
  keywords: [Suspend]
  sets: [TSP]
  colors: U
  identity: U

Ancient Greenwarden:
  fr: Gardien vert ancien
  ja: 古の緑守り
  cost: "{4}{G}{G}"
  types: [Creature]
  subtypes: [Elemental]
  keywords: [Reach]

Angel of the Ruins:
  fr: Ange des ruines
  ja: 遺跡の天使
  cost: "{5}{W}{W}"
  types: [Artifact, Creature]
  subtypes: [Angel]
  keywords: [Cycling, Flying, Plainscycling]

Angelic Benediction:
  fr: Oraison angélique
  ja: 天使の祝祷
  cost: "{3}{W}"
  types: [Enchantment]
  keywords: [Exalted]
  sets: [ALA]

Animist's Awakening:
  fr: Éveil de l'animiste
  ja: 精霊信者の覚醒
  cost: "{X}{G}"
  types: [Sorcery]
  keywords: [Spell mastery]

Anointer Priest:
  fr: Prêtresse consécratrice
  ja: 選定の司祭
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Human, Cleric]
  keywords: [Embalm]
  sets: [AKH]

Anthem of Rakdos:
  fr: Antienne de Rakdos
  ja: ラクドスの頌歌
  cost: "{2}{B}{R}{R}"
  types: [Enchantment]
  keywords: [Hellbent]

Arcanum Wings:
  fr: Ailes d'arcanum
  ja: 奥義の翼
  cost: "{1}{U}"
  types: [Enchantment]
  subtypes: [Aura]
  keywords: [Aura Swap, Enchant]
  sets: [FUT]

Arcbound Ravager:
  fr: Dévastateur entravarc
  ja: 電結の荒廃者
  cost: "{2}"
  types: [Artifact, Creature]
  subtypes: [Beast]
  keywords: [Modular]
  sets: [DST]

Arcbound Reclaimer:
  fr: Brocanteur entravarc
  ja: 電結の回収者
  cost: "{4}"
  types: [Artifact, Creature]
  subtypes: [Golem]
  keywords: [Modular]
  sets: [DST]

Archmage Emeritus:
  fr: Archimage émérite
  ja: 大魔導師の名誉教授
  cost: "{2}{U}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  keywords: [Magecraft]

Armory Mice:
  fr: Souris de l'armurerie
  ja: 武器庫のネズミ
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Mouse]
  keywords: [Celebration]

Artisan of Kozilek:
  fr: Artisan de Kozilek
  ja: コジレックの職工
  cost: "{9}"
  types: [Creature]
  subtypes: [Eldrazi]
  keywords: [Annihilator]
  sets: [ROE]

Ash Barrens:
  fr: Landes cendreuses
  ja: 灰のやせ地
  types: [Land]
  keywords: [Basic landcycling, Cycling, Landcycling]
  colors: ""
  identity: ""

Assert Authority:
  fr: Affirmation de l'autorité
  ja: 権威の確立
  cost: "{5}{U}{U}"
  types: [Instant]
  keywords: [Affinity]
  sets: [MRD]

Astrologian's Planisphere:
  fr: Sphère céleste d'astromancien
  ja: "「占星術師」の天球儀"
  cost: "{1}{U}"
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip, Job select]
  sets: [FIN]

Augur of Autumn:
  fr: Augure de l'automne
  ja: 秋の占い師
  cost: "{1}{G}{G}"
  types: [Creature]
  subtypes: [Human, Druid]
  keywords: [Coven]

Auspicious Starrix:
  fr: Starrix prospère
  ja: 恵みのスターリックス
  cost: "{4}{G}"
  types: [Creature]
  subtypes: [Elk, Beast]
  keywords: [Mutate]
  sets: [IKO]

Avenger of Zendikar:
  fr: Vengeur de Zendikar
  ja: ゼンディカーの報復者
  cost: "{5}{G}{G}"
  types: [Creature]
  subtypes: [Elemental]
  keywords: [Landfall]

Ayumi, the Last Visitor:
  fr: Ayumi, la dernière visiteuse
  ja: 最後に訪れしもの、亜楡身
  cost: "{3}{G}{G}"
  types: [Creature]
  subtypes: [Spirit]
  keywords: [Landwalk, Legendary landwalk]

Back for Seconds:
  fr: On se ressert
  ja: おかわり
  cost: "{2}{B}"
  types: [Sorcery]
  keywords: [Bargain]
  sets: [WOE]

Balemurk Leech:
  fr: Sangsue de Sombreur
  ja: ベイルマークのヒル
  cost: "{1}{B}"
  types: [Creature]
  subtypes: [Leech]
  keywords: [Eerie]

Barrel Down Sokenzan:
  fr: Descente du Sokenzan
  ja: 霜剣山の逆落とし
  cost: "{2}{R}"
  types: [Instant]
  subtypes: [Arcane]
  keywords: [Sweep]

Baru, Fist of Krosa:
  fr: Barou, la Poigne de la Krosia
  ja: クローサの拳バルー
  cost: "{3}{G}{G}"
  types: [Creature]
  subtypes: [Human, Druid]
  keywords: [Grandeur]

Bathe in Light:
  fr: Bain de lumière
  ja: 照らす光
  cost: "{1}{W}"
  types: [Instant]
  keywords: [Radiance]

Battering Wurm:
  fr: Guivre bagarreuse
  ja: 乱打するワーム
  cost: "{6}{G}"
  types: [Creature]
  subtypes: [Wurm]
  keywords: [Bloodthirst]
  sets: [GPT]

Battle Cry Goblin:
  fr: Gobelin au cri de guerre
  ja: 雄叫ぶゴブリン
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Goblin]
  keywords: [Pack tactics]

Bear Umbra:
  fr: Ombre d'ours
  ja: 熊の陰影
  cost: "{2}{G}{G}"
  types: [Enchantment]
  subtypes: [Aura]
  keywords: [Enchant, Totem armor]
  sets: [ROE]

Benalish Hero:
  cost: "{W}"
  types: [Creature]
  subtypes: [Human, Soldier]
  keywords: [Banding]
  sets: [LEA]

Benthic Infiltrator:
  fr: Infiltrateur benthique
  ja: 水底の潜入者
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Eldrazi, Drone]
  keywords: [Devoid, Ingest]
  sets: [BFZ]
  colors: ""

Beseech the Mirror:
  fr: Implorer le miroir
  ja: 鏡に願いを
  cost: "{1}{B}{B}{B}"
  types: [Sorcery]
  keywords: [Bargain]
  sets: [WOE]

Big Game Hunter:
  fr: Chasseur de gros gibier
  ja: 大物狙い
  cost: "{1}{B}{B}"
  types: [Creature]
  subtypes: [Human, Rebel, Assassin]
  keywords: [Madness]

Bitter Ordeal:
  fr: Amer calvaire
  ja: 苦々しい試練
  cost: "{2}{B}"
  types: [Sorcery]
  keywords: [Gravestorm]
  sets: [FUT]

Bituminous Blast:
  fr: Salve bitumeuse
  ja: 瀝青破
  cost: "{3}{B}{R}"
  types: [Instant]
  keywords: [Cascade]
  sets: [ARB]

Black Knight:
  fr: Chevalier noir
  ja: 黒騎士
  cost: "{B}{B}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [First strike, Protection]
  sets: [LEA]

Bladehold War-Whip:
  fr: Fouet de guerre de Fortcoutel
  ja: 刃砦の戦鞭
  cost: "{1}{R}{W}"
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip, For Mirrodin!]
  sets: [ONE]

Bladetusk Boar:
  fr: Sanglier lamecroc
  ja: 刃牙の猪
  cost: "{3}{R}"
  types: [Creature]
  subtypes: [Boar]
  keywords: [Intimidate]
  sets: [ZEN]

Blessed Breath:
  fr: Souffle béni
  ja: 祝福の息吹
  cost: "{W}"
  types: [Instant]
  subtypes: [Arcane]
  keywords: [Splice]
  sets: [CHK]

Blind Obedience:
  fr: Obéissance aveugle
  ja: 盲従
  cost: "{1}{W}"
  types: [Enchantment]
  keywords: [Extort]
  sets: [GTC]

Bloodsoaked Champion:
  fr: Champion sanguinolent
  ja: 血に染まりし勇者
  cost: "{B}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Raid]

Bog Wraith:
  fr: Apparition des marécages
  ja: 沼の悪霊
  cost: "{3}{B}"
  types: [Creature]
  subtypes: [Wraith]
  keywords: [Swampwalk]
  sets: [LEA]

Boggart Arsonists:
  fr: Incendiaires boggarts
  ja: ボガートの放火魔
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Goblin, Rogue]
  keywords: [Plainswalk]

Boggart Brute:
  fr: Brute boggarte
  ja: ボガートの粗暴者
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Goblin, Warrior]
  keywords: [Menace]
  sets: [ORI]

Bomat Bazaar Barge:
  fr: Barge du bazar de Bomat
  ja: ボーマットのバザール船
  cost: "{4}"
  types: [Artifact]
  subtypes: [Vehicle]
  keywords: [Crew]
  sets: [KLD]

Bone-Cairn Butcher:
  fr: Boucher du cairn-ossuaire
  ja: 骨塚の解体者
  cost: "{1}{R}{W}{B}"
  types: [Creature]
  subtypes: [Demon]
  keywords: [Mobilize]
  sets: [TDM]

Boseiju, Who Endures:
  fr: Boseiju, celui qui résiste
  ja: 耐え抜くもの、母聖樹
  types: [Land]
  keywords: [Channel]
  colors: ""
  identity: G

Braid of Fire:
  fr: Tresse de feu
  ja: 炎の編み込み
  cost: "{1}{R}"
  types: [Enchantment]
  keywords: [Cumulative upkeep]

Branch of Vitu-Ghazi:
  fr: Branche de Vitu-Ghazi
  ja: ヴィトゥ＝ガジーの枝
  types: [Land]
  keywords: [Disguise]
  sets: [MKM]
  colors: ""
  identity: ""

Brighthearth Banneret:
  fr: Banneret des Clairâtres
  ja: ブライトハースの旗騎士
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Elemental, Warrior]
  keywords: [Reinforce]
  sets: [MOR]

Bring to Light:
  fr: Éclater au grand jour
  ja: 白日の下に
  cost: "{3}{G}{U}"
  types: [Sorcery]
  keywords: [Converge]

Bristly Bill, Spine Sower:
  fr: Pique Bill, semeur d'épines
  ja: 棘を播く者、逆棘のビル
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Plant, Druid]
  keywords: [Double, Landfall]

Broodhatch Nantuko:
  fr: Nantuko de la couvée
  ja: 大群を産むナントゥーコ
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Insect, Druid]
  keywords: [Morph]
  sets: [ONS]

Burning-Tree Vandal:
  fr: Vandale de Brûle-Arbre
  ja: 炎樹族の蛮人
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Human, Rogue]
  keywords: [Riot]
  sets: [RNA]

C.A.M.P.:
  cost: "{3}"
  types: [Artifact]
  subtypes: [Fortification]
  keywords: [Fortify]

Caldera Hellion:
  fr: Monstruosité des caldeiras
  ja: カルデラの乱暴者
  cost: "{3}{R}{R}"
  types: [Creature]
  subtypes: [Hellion]
  keywords: [Devour]
  sets: [ALA]

Call for Unity:
  fr: Appel à l'unité
  ja: 結束への呼びかけ
  cost: "{3}{W}{W}"
  types: [Enchantment]
  keywords: [Revolt]

Call of the Herd:
  fr: Appel du troupeau
  ja: 獣群の呼び声
  cost: "{2}{G}"
  types: [Sorcery]
  keywords: [Flashback]
  sets: [ODY]

Call the Coppercoats:
  fr: Appelez les Capes de cuivre !
  ja: 銅纏いの呼集
  cost: "{2}{W}"
  types: [Instant]
  keywords: [Strive]

Call the Skybreaker:
  fr: Appel du briseciel
  ja: 空砕きの呼び声
  cost: "{5}{U/R}{U/R}"
  types: [Sorcery]
  keywords: [Retrace]
  sets: [EVE]

Canopy Crawler:
  fr: Reptile de la canopée
  cost: "{3}{G}"
  types: [Creature]
  subtypes: [Beast]
  keywords: [Amplify]
  sets: [LGN]

Case of the Stashed Skeleton:
  fr: Affaire du squelette caché
  ja: 謎の骸骨の事件
  cost: "{1}{B}"
  types: [Enchantment]
  subtypes: [Case]
  keywords: [Suspect]

Caustic Bronco:
  fr: Bronco caustique
  ja: 腐食の荒馬
  cost: "{1}{B}"
  types: [Creature]
  subtypes: [Snake, Horse, Mount]
  keywords: [Saddle]
  sets: [OTJ]

Cazur, Ruthless Stalker:
  cost: "{3}{G}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Partner, Partner with]

Chainweb Aracnir:
  fr: Aracnire à la toile de chaînes
  ja: 鎖巣網のアラクニル
  cost: "{G}"
  types: [Creature]
  subtypes: [Spider]
  keywords: [Escape, Reach]
  sets: [THB]

Champion of Rhonas:
  fr: Championne de Rhonas
  ja: ロナスの勇者
  cost: "{3}{G}"
  types: [Creature]
  subtypes: [Jackal, Warrior]
  keywords: [Exert]

Champion of Wits:
  fr: Championne d'esprits
  ja: 機知の勇者
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Naga, Wizard]
  keywords: [Eternalize]
  sets: [HOU]

Charge Across the Araba:
  fr: Charge sur l'Araba
  ja: 荒場越えの突撃
  cost: "{4}{W}"
  types: [Instant]
  subtypes: [Arcane]
  keywords: [Sweep]

Chemister's Insight:
  fr: Perspicacité du chimiste
  ja: 薬術師の眼識
  cost: "{3}{U}"
  types: [Instant]
  keywords: [Jump, Jump-start]
  sets: [GRN]

Chord of Calling:
  fr: Corde d'adjuration
  ja: 召喚の調べ
  cost: "{X}{G}{G}{G}"
  types: [Instant]
  keywords: [Convoke]
  sets: [RAV]

Clamor Shaman:
  fr: Shamane des clameurs
  ja: 騒がしいシャーマン
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Goblin, Shaman]
  keywords: [Riot]
  sets: [RNA]

Cold-Eyed Selkie:
  fr: Selkie aux yeux glacés
  ja: 冷淡なセルキー
  cost: "{1}{G/U}{G/U}"
  types: [Creature]
  subtypes: [Merfolk, Rogue]
  keywords: [Islandwalk, Landwalk]

Collective Defiance:
  fr: Défiance collective
  ja: 集団的抵抗
  cost: "{1}{R}{R}"
  types: [Sorcery]
  keywords: [Escalate]
  sets: [EMN]

Collective Effort:
  fr: Effort collectif
  ja: 集団的努力
  cost: "{1}{W}{W}"
  types: [Sorcery]
  keywords: [Escalate]
  sets: [EMN]

Combat Celebrant:
  fr: Célébrant de combat
  ja: 戦闘の祝賀者
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Exert]

Comet Storm:
  fr: Orage de comètes
  ja: 彗星の嵐
  cost: "{X}{R}{R}"
  types: [Instant]
  keywords: [Multikicker]
  sets: [WWK]

Conciliator's Duelist:
  fr: Duelliste de la conciliatrice
  ja: 調停士の決闘者
  cost: "{W}{W}{B}{B}"
  types: [Creature]
  subtypes: [Kor, Warlock]
  keywords: [Repartee]

Contortionist Troupe:
  fr: Troupe de contorsionnistes
  ja: 曲芸師の一座
  cost: "{X}{G}"
  types: [Creature]
  subtypes: [Human]
  keywords: [Coven]

Cori Mountain Stalwart:
  fr: Vaillant de la montagne de Cori
  ja: コーリ山の重鎮
  cost: "{1}{R}{W}"
  types: [Creature]
  subtypes: [Human, Monk]
  keywords: [Flurry]

Corpse Connoisseur:
  fr: Connaisseur en cadavres
  ja: 死体の鑑定人
  cost: "{4}{B}"
  types: [Creature]
  subtypes: [Zombie, Wizard]
  keywords: [Unearth]
  sets: [ALA]

Coruscation Mage:
  fr: Mage de scintillement
  ja: 光輝の魔道士
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Otter, Wizard]
  keywords: [Offspring]
  sets: [BLB]

Cradle Clearcutter:
  fr: Trancheur de nacelles
  ja: 揺籃の地の乱伐者
  cost: "{6}"
  types: [Artifact, Creature]
  subtypes: [Golem]
  keywords: [Prototype]
  sets: [BRO]
  identity: G

Craterhoof Behemoth:
  fr: Béhémoth caveur de cratères
  ja: 孔蹄のビヒモス
  cost: "{5}{G}{G}{G}"
  types: [Creature]
  subtypes: [Beast]
  keywords: [Haste]

Craw Giant:
  fr: Géant vorace
  ja: 大喰らいの巨人
  cost: "{3}{G}{G}{G}{G}"
  types: [Creature]
  subtypes: [Giant]
  keywords: [Rampage, Trample]
  sets: [LEG]

Crush of Tentacles:
  fr: Écrasement tentaculaire
  ja: 押し潰す触手
  cost: "{4}{U}{U}"
  types: [Sorcery]
  keywords: [Surge]
  sets: [OGW]

Crypt Ghast:
  fr: Blême des cryptes
  ja: 墓所の怪異
  cost: "{3}{B}"
  types: [Creature]
  subtypes: [Spirit]
  keywords: [Extort]
  sets: [GTC]

Cultivator of Blades:
  fr: Cultivatrice de lames
  ja: 刃の耕作者
  cost: "{3}{G}{G}"
  types: [Creature]
  subtypes: [Elf, Artificer]
  keywords: [Fabricate]
  sets: [KLD]

Cultivator's Caravan:
  fr: Caravane de cultivateur
  ja: 耕作者の荷馬車
  cost: "{3}"
  types: [Artifact]
  subtypes: [Vehicle]
  keywords: [Crew]
  sets: [KLD]

Curtains' Call:
  fr: Grand numéro
  ja: 幕切れ
  cost: "{5}{B}"
  types: [Instant]
  keywords: [Undaunted]
  sets: [C16]

Cyclonic Rift:
  fr: Faille cyclonique
  ja: サイクロンの裂け目
  cost: "{1}{U}"
  types: [Instant]
  keywords: [Overload]
  sets: [RTR]

Cynical Loner:
  fr: Solitaire cynique
  ja: 冷笑的な一匹狼
  cost: "{1}{B}"
  types: [Creature]
  subtypes: [Human, Survivor]
  keywords: [Survival]

Daggermaw Megalodon:
  fr: Mégalodon gueuledague
  ja: 短剣口のメガロドン
  cost: "{4}{U}{U}"
  types: [Creature]
  subtypes: [Shark]
  keywords: [Cycling, Islandcycling, Landcycling, Typecycling, Vigilance]

Dalek Squadron:
  fr: Escadron de Daleks
  ja: ダーレク軍団
  cost: "{2}{B}"
  types: [Artifact, Creature]
  subtypes: [Dalek]
  keywords: [Menace, Myriad]

Darksteel Citadel:
  fr: Citadelle de sombracier
  ja: ダークスティールの城塞
  types: [Artifact, Land]
  keywords: [Indestructible]
  sets: [DST]
  colors: ""
  identity: ""

Darksteel Garrison:
  fr: Garnison de sombracier
  ja: ダークスティールの駐屯地
  cost: "{2}"
  types: [Artifact]
  subtypes: [Fortification]
  keywords: [Fortify]
  sets: [FUT]

Darksteel Ingot:
  fr: Lingot de sombracier
  ja: ダークスティールの鋳塊
  cost: "{3}"
  types: [Artifact]
  keywords: [Indestructible]
  sets: [DST]

Dauthi Slayer:
  fr: Tueur dauthi
  ja: ダウスィーの殺害者
  cost: "{B}{B}"
  types: [Creature]
  subtypes: [Dauthi, Soldier]
  keywords: [Shadow]
  sets: [TMP]

Dawn's Truce:
  fr: Trêve de l'aube
  ja: 薄暮の休戦
  cost: "{1}{W}"
  types: [Instant]
  keywords: [Gift]
  sets: [BLB]

Deadbridge Goliath:
  fr: Goliath de Mortepont
  ja: 死橋の大巨虫
  cost: "{2}{G}{G}"
  types: [Creature]
  subtypes: [Insect]
  keywords: [Scavenge]
  sets: [RTR]

Deadly Grub:
  fr: Larve mortelle
  ja: 命取りの幼虫
  cost: "{2}{B}"
  types: [Creature]
  subtypes: [Insect]
  keywords: [Vanishing]
  sets: [PLC]

Deadwood Treefolk:
  fr: Sylvin boismort
  ja: デッドウッドのツリーフォーク
  cost: "{5}{G}"
  types: [Creature]
  subtypes: [Treefolk]
  keywords: [Vanishing]
  sets: [PLC]

Death Rattle:
  fr: Râle
  ja: 死の揺すり音
  cost: "{5}{B}"
  types: [Instant]
  keywords: [Delve]
  sets: [FUT]

Deathreap Ritual:
  fr: Rituel de la moisson de mort
  ja: 死の収穫の儀式
  cost: "{2}{B}{G}"
  types: [Enchantment]
  keywords: [Morbid]

Decode Transmissions:
  cost: "{2}{B}"
  types: [Sorcery]
  keywords: [Void]

Deftblade Elite:
  fr: Élite dextrelame
  cost: "{W}"
  types: [Creature]
  subtypes: [Human, Soldier]
  keywords: [Provoke]
  sets: [LGN]

Deluge Virtuoso:
  fr: Virtuose du déluge
  ja: 氾濫の名演奏家
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  keywords: [Opus]

Demonic Counsel:
  fr: Conseil démoniaque
  ja: 悪魔的助言
  cost: "{1}{B}"
  types: [Sorcery]
  keywords: [Delirium]

Den Protector:
  fr: Protectrice de la tanière
  ja: 棲み家の防御者
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Megamorph]
  sets: [DTK]

Deny Reality:
  fr: Déni de réalité
  ja: 現実の否定
  cost: "{3}{U}{B}"
  types: [Sorcery]
  keywords: [Cascade]
  sets: [ARB]

Desecrate Reality:
  fr: Profanation de réalité
  ja: 現実の冒涜
  cost: "{7}"
  types: [Instant]
  keywords: [Adamant]

Desperate Ritual:
  fr: Rituel de désespoir
  ja: 捨て身の儀式
  cost: "{1}{R}"
  types: [Instant]
  subtypes: [Arcane]
  keywords: [Splice]
  sets: [CHK]

Dig Up:
  fr: Déterrer
  ja: 掘り起こし
  cost: "{G}"
  types: [Sorcery]
  keywords: [Cleave]
  sets: [VOW]
  identity: BG

Dimir Infiltrator:
  fr: Infiltrateur dimir
  ja: ディミーアの浸透者
  cost: "{U}{B}"
  types: [Creature]
  subtypes: [Spirit]
  keywords: [Transmute]
  sets: [RAV]

Dispelling Exhale:
  fr: Souffle dispersant
  ja: 払拭の吐息
  cost: "{1}{U}"
  types: [Instant]
  keywords: [Behold]

Distended Mindbender:
  fr: Plieur d'esprit turgide
  ja: 膨らんだ意識曲げ
  cost: "{8}"
  types: [Creature]
  subtypes: [Eldrazi, Insect]
  keywords: [Emerge]
  sets: [EMN]
  identity: B

Draconautics Engineer:
  fr: Ingénieure de draconautique
  ja: 竜航技師
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Goblin, Artificer]
  keywords: [Exhaust]
  sets: [DFT]

Dreadhorde Invasion:
  fr: Invasion de la Horde de l'effroi
  ja: 戦慄衆の侵略
  cost: "{1}{B}"
  types: [Enchantment]
  keywords: [Amass]

Drover Grizzly:
  fr: Grizzli bouvier
  ja: 群追いの灰色熊
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Bear, Mount]
  keywords: [Saddle]
  sets: [OTJ]

Dryad Sophisticate:
  fr: Dryade raffinée
  ja: 世慣れたドライアド
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Dryad]
  keywords: [Landwalk, Nonbasic landwalk]

Eidolon of Blossoms:
  fr: Eidôlon des fleurs
  ja: 開花の幻霊
  cost: "{2}{G}{G}"
  types: [Enchantment, Creature]
  subtypes: [Spirit]
  keywords: [Constellation]

Electro's Bolt:
  fr: Éclair d'Electro
  ja: エレクトロの電撃
  cost: "{2}{R}"
  types: [Sorcery]
  keywords: [Mayhem]
  sets: [SPM]

Elite Scaleguard:
  fr: Garde d'écaille d'élite
  ja: 鱗衛兵の精鋭
  cost: "{4}{W}"
  types: [Creature]
  subtypes: [Human, Soldier]
  keywords: [Bolster]

Elrond of the White Council:
  fr: Elrond du Conseil Blanc
  ja: 白の会議のエルロンド
  cost: "{3}{G}{U}"
  types: [Creature]
  subtypes: [Elf, Noble]
  keywords: [Secret council]

Emergency Powers:
  fr: Mesures d'urgence
  ja: 有事の力
  cost: "{5}{W}{U}"
  types: [Instant]
  keywords: [Addendum]

Empty the Warrens:
  fr: Évacuation des terriers
  ja: 巣穴からの総出
  cost: "{3}{R}"
  types: [Sorcery]
  keywords: [Storm]

Enduring Ideal:
  fr: Idéal perpétuel
  ja: 不朽の理想
  cost: "{5}{W}{W}"
  types: [Sorcery]
  keywords: [Epic]
  sets: [SOK]

Etched Oracle:
  fr: Oracle gravé
  ja: 刻まれた巫女
  cost: "{4}"
  types: [Artifact, Creature]
  subtypes: [Wizard]
  keywords: [Sunburst]
  sets: [5DN]

Eternal Dominion:
  fr: Domination éternelle
  ja: 永遠の統制
  cost: "{7}{U}{U}{U}"
  types: [Sorcery]
  keywords: [Epic]
  sets: [SOK]

Evendo, Waking Haven:
  types: [Land]
  subtypes: [Planet]
  keywords: [Station]
  sets: [EOE]
  colors: ""
  identity: G

Everflowing Chalice:
  fr: Calice toujours ruisselant
  ja: 永遠溢れの杯
  cost: "{0}"
  types: [Artifact]
  keywords: [Multikicker]
  sets: [WWK]

Faithless Looting:
  fr: Pillage sans foi
  ja: 信仰無き物あさり
  cost: "{R}"
  types: [Sorcery]
  keywords: [Flashback]

Fall of the Titans:
  fr: Chute des titans
  ja: 巨人の陥落
  cost: "{X}{X}{R}"
  types: [Instant]
  keywords: [Surge]
  sets: [OGW]

Fallaji Antiquarian:
  cost: "{3}{R}"
  types: [Creature]
  subtypes: [Human, Artificer]
  keywords: [Conjure, Haste]

Fatal Push:
  fr: Poussée fatale
  ja: 致命的な一押し
  cost: "{B}"
  types: [Instant]
  keywords: [Revolt]

Fathom Mage:
  fr: Mage des grands fonds
  ja: 水深の魔道士
  cost: "{2}{G}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  keywords: [Evolve]
  sets: [GTC]

Fear of Missing Out:
  fr: Peur de rater quelque chose
  ja: 逸失への恐怖
  cost: "{1}{R}"
  types: [Enchantment, Creature]
  subtypes: [Nightmare]
  keywords: [Delirium]

Fearless Liberator:
  fr: Libérateur intrépide
  ja: 恐れなき解放者
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Dwarf, Berserker]
  keywords: [Boast]
  sets: [KHM]

Feed the Cycle:
  fr: Nourrir le cycle
  ja: 循環への給餌
  cost: "{1}{B}"
  types: [Instant]
  keywords: [Forage]

Felhide Spiritbinder:
  fr: Entrave-esprit Fangepeau
  ja: 悪魔の皮の魂結び
  cost: "{3}{R}"
  types: [Creature]
  subtypes: [Minotaur, Shaman]
  keywords: [Inspired]

Fiery Fall:
  fr: Chute ardente
  ja: 焦熱の落下
  cost: "{5}{R}"
  types: [Instant]
  keywords: [Basic landcycling, Cycling, Landcycling]
  sets: [CON]

Fiery Temper:
  fr: Tempérament fougueux
  ja: 癇しゃく
  cost: "{1}{R}{R}"
  types: [Instant]
  keywords: [Madness]
  sets: [TOR]

First Day of Class:
  fr: Rentrée des classes
  ja: 授業初日
  cost: "{1}{R}"
  types: [Instant]
  keywords: [Learn]

Flamerush Rider:
  fr: Cavalier courseflamme
  ja: 炎駆の乗り手
  cost: "{4}{R}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Dash]
  sets: [FRF]

Flayer Husk:
  fr: Carapace écorcheuse
  ja: 皮剥ぎの鞘
  cost: "{1}"
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip, Living weapon]
  sets: [MBS]

Flayer of the Hatebound:
  fr: Écorcheur des Liendefiel
  ja: 憎悪縛りの剥ぎ取り
  cost: "{5}{R}"
  types: [Creature]
  subtypes: [Devil]
  keywords: [Undying]
  sets: [DKA]

Fleshwrither:
  fr: Tordeur de chair
  ja: 肉捻り
  cost: "{2}{B}{B}"
  types: [Creature]
  subtypes: [Horror]
  keywords: [Transfigure]
  sets: [FUT]

Flourishing Bloom-Kin:
  fr: Sangfleur florissant
  ja: 花ざかりの開花族
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Plant, Elemental]
  keywords: [Disguise]
  sets: [MKM]

Foolish Fate:
  fr: Fin ridicule
  ja: 愚か者の末路
  cost: "{2}{B}"
  types: [Instant]
  keywords: [Infusion]

Force of Nature:
  fr: Force de la Nature
  ja: 大地の怒り
  cost: "{2}{G}{G}{G}{G}"
  types: [Creature]
  subtypes: [Elemental]
  keywords: [Trample]
  sets: [LEA]

Foreboding Fruit:
  fr: Fruit angoissant
  ja: 凶兆の果実
  cost: "{2}{B}"
  types: [Sorcery]
  keywords: [Adamant]

Forensic Gadgeteer:
  fr: Gadgeteuse légiste
  ja: 鑑識の利器師
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Vedalken, Artificer, Detective]
  keywords: [Investigate]

Forensic Researcher:
  fr: Chercheuse criminalistique
  ja: 鑑識の研究者
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Merfolk, Detective]
  keywords: [Collect evidence]

Forgotten Creation:
  fr: Création oubliée
  ja: 忘れられた作品
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Zombie, Horror]
  keywords: [Skulk]
  sets: [SOI]

Fortress Kin-Guard:
  fr: Garde-parent de la forteresse
  ja: 要塞の族護衛
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Dog, Soldier]
  keywords: [Endure]

From Beyond:
  fr: Aux portes de l'au-delà
  ja: 彼方より
  cost: "{3}{G}"
  types: [Enchantment]
  keywords: [Devoid]
  sets: [BFZ]
  colors: ""

Frontline Medic:
  fr: Carabin du front
  ja: 前線の衛生兵
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human, Cleric]
  keywords: [Battalion]

Furtive Homunculus:
  fr: Homoncule discret
  ja: 隠れるホムンクルス
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Homunculus]
  keywords: [Skulk]
  sets: [SOI]

Garza's Assassin:
  fr: Assassin de Garza
  ja: ガルザの暗殺者
  cost: "{B}{B}{B}"
  types: [Creature]
  subtypes: [Human, Assassin]
  keywords: [Recover]
  sets: [CSP]

Gather the Townsfolk:
  fr: Rassemblement des citadins
  ja: 町民の結集
  cost: "{1}{W}"
  types: [Sorcery]
  keywords: [Fateful hour]

Germination Practicum:
  fr: Travaux pratiques de germination
  ja: 発芽の実習
  cost: "{3}{G}{G}"
  types: [Sorcery]
  subtypes: [Lesson]
  keywords: [Paradigm]
  sets: [SOS]

Get Lost:
  fr: Sortie explosive
  ja: 失せろ
  cost: "{1}{W}"
  types: [Instant]
  keywords: [Explore]

Ghastly Remains:
  fr: Horribles résidus
  cost: "{B}{B}{B}"
  types: [Creature]
  subtypes: [Zombie]
  keywords: [Amplify]
  sets: [LGN]

Giant Koi:
  fr: Koï géant
  ja: 巨大鯉
  cost: "{4}{U}{U}"
  types: [Creature]
  subtypes: [Fish]
  keywords: [Cycling, Islandcycling, Landcycling, Waterbend]

Giant Spider:
  fr: Araignée géante
  ja: 大蜘蛛
  cost: "{3}{G}"
  types: [Creature]
  subtypes: [Spider]
  keywords: [Reach]
  sets: [LEA]

Gilt-Leaf Winnower:
  fr: Vanneur de Feuilledor
  ja: 光り葉の選別者
  cost: "{3}{B}{B}"
  types: [Creature]
  subtypes: [Elf, Warrior]
  keywords: [Menace]
  sets: [ORI]

Gladehart Cavalry:
  fr: Cavalerie de cerfeclairs
  ja: 林鹿騎兵隊
  cost: "{5}{G}{G}"
  types: [Creature]
  subtypes: [Elf, Knight]
  keywords: [Support]

Gleeful Sabotage:
  fr: Sabotage jubilatoire
  ja: 上機嫌の破壊
  cost: "{1}{G}"
  types: [Sorcery]
  keywords: [Conspire]
  sets: [SHM]

Gluttonous Zombie:
  fr: Zombie glouton
  ja: 暴食するゾンビ
  cost: "{4}{B}"
  types: [Creature]
  subtypes: [Zombie]
  keywords: [Fear]
  sets: [ONS]

Goblin Grappler:
  fr: Accrocheur gobelin
  cost: "{R}"
  types: [Creature]
  subtypes: [Goblin]
  keywords: [Provoke]
  sets: [LGN]

Goblin Mountaineer:
  fr: Montagnard gobelin
  ja: ゴブリンの山岳民
  cost: "{R}"
  types: [Creature]
  subtypes: [Goblin, Scout]
  keywords: [Mountainwalk]

Golgari Decoy:
  fr: Leurreur golgari
  ja: ゴルガリのおとり
  cost: "{3}{G}"
  types: [Creature]
  subtypes: [Elf, Rogue]
  keywords: [Scavenge]
  sets: [RTR]

Golgari Grave-Troll:
  fr: Troll des tombes golgari
  ja: ゴルガリの墓トロール
  cost: "{4}{G}"
  types: [Creature]
  subtypes: [Troll, Skeleton]
  keywords: [Dredge, Mill]
  sets: [RAV]

Govern the Guildless:
  fr: Sans foi ni guilde
  ja: ギルド無き統治
  cost: "{5}{U}"
  types: [Sorcery]
  keywords: [Forecast]
  sets: [DIS]

Graceful Antelope:
  fr: Antilope gracieuse
  cost: "{2}{W}{W}"
  types: [Creature]
  subtypes: [Antelope]
  keywords: [Plainswalk]

Graduation Day:
  fr: Remise des diplômes
  ja: 卒業の日
  cost: "{W}"
  types: [Enchantment]
  keywords: [Repartee]

Gremlin Tamer:
  fr: Dresseuse de gremlins
  ja: グレムリンを手懐ける者
  cost: "{W}{U}"
  types: [Creature]
  subtypes: [Human, Scout]
  keywords: [Eerie]

Grenzo, Havoc Raiser:
  fr: Grenzo, fauteur de ravages
  ja: 騒乱の発端、グレンゾ
  cost: "{R}{R}"
  types: [Creature]
  subtypes: [Goblin, Rogue]
  keywords: [Goad]

Grim Harvest:
  fr: Sinistre récolte
  ja: 無残な収穫
  cost: "{1}{B}"
  types: [Instant]
  keywords: [Recover]
  sets: [CSP]

Grim Roustabout:
  fr: Sinistre homme à tout faire
  ja: 不気味な人足
  cost: "{1}{B}"
  types: [Creature]
  subtypes: [Skeleton, Warrior]
  keywords: [Unleash]
  sets: [RTR]

Growth Curve:
  fr: Courbe de croissance
  ja: 成長曲線
  cost: "{G}{U}"
  types: [Sorcery]
  keywords: [Double]

Gudul Lurker:
  fr: Guetteur de Gudùl
  ja: グドゥルの闇潜み
  cost: "{U}"
  types: [Creature]
  subtypes: [Salamander]
  keywords: [Megamorph]
  sets: [DTK]

Gyre Sage:
  fr: Sage de la spirale
  ja: 円環の賢者
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Elf, Druid]
  keywords: [Evolve]
  sets: [GTC]

Haliya, Guided by Light:
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human, Soldier]
  keywords: [Warp]
  sets: [EOE]

Halo Hunter:
  fr: Chasseur de halos
  ja: 光輪狩り
  cost: "{2}{B}{B}{B}"
  types: [Creature]
  subtypes: [Demon]
  keywords: [Intimidate]
  sets: [ZEN]

Hauntwoods Shrieker:
  fr: Hurleur de Hantebois
  ja: ホーントウッドの金切り魔
  cost: "{1}{G}{G}"
  types: [Creature]
  subtypes: [Beast, Mutant]
  keywords: [Manifest, Manifest dread]

Heartfire Hero:
  fr: Héros pyrocœur
  ja: 心火の英雄
  cost: "{R}"
  types: [Creature]
  subtypes: [Mouse, Soldier]
  keywords: [Valiant]

Heliod's Emissary:
  fr: Émissaire d'Héliode
  ja: ヘリオッドの使者
  cost: "{3}{W}"
  types: [Enchantment, Creature]
  subtypes: [Elk]
  keywords: [Bestow]
  sets: [THS]

Helix Pinnacle:
  fr: Pinacle de l'hélice
  ja: らせんの円錐
  cost: "{G}"
  types: [Enchantment]
  keywords: [Shroud]

Herald of Hoofbeats:
  fr: Héraut des sabots piaffants
  ja: 蹄音の伝令
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [Horsemanship]

Hero of Bladehold:
  fr: Héroïne de Fortcoutel
  ja: 刃砦の英雄
  cost: "{2}{W}{W}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [Battle Cry]
  sets: [MBS]

Hero of Goma Fada:
  fr: Héros de Goma Fada
  ja: ゴーマ・ファーダの英雄
  cost: "{4}{W}"
  types: [Creature]
  subtypes: [Human, Knight, Ally]
  keywords: [Rally]

Hero of Iroas:
  fr: Héros d'Iroas
  ja: イロアスの英雄
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Human, Soldier]
  keywords: [Heroic]

Hexgold Halberd:
  fr: Hallebarde d'hexor
  ja: 呪い金の矛槍
  cost: "{1}{R}"
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip, For Mirrodin!]
  sets: [ONE]

Hidden Nursery:
  fr: Pépinière cachée
  ja: 隠された生育場
  types: [Land]
  subtypes: [Cave]
  keywords: [Discover]
  colors: ""
  identity: G

Hidden Volcano:
  fr: Volcan caché
  ja: 隠された火山
  types: [Land]
  subtypes: [Cave]
  keywords: [Discover]
  colors: ""
  identity: R

Highway Robbery:
  fr: Vol de grand chemin
  ja: 街道筋の強奪
  cost: "{1}{R}"
  types: [Sorcery]
  keywords: [Plot]
  sets: [OTJ]

Hillcomber Giant:
  fr: Géante ratisseuse de collines
  ja: 丘漁りの巨人
  cost: "{2}{W}{W}"
  types: [Creature]
  subtypes: [Giant, Scout]
  keywords: [Mountainwalk]

Homing Sliver:
  fr: Slivoïde chercheur
  ja: 誘導スリヴァー
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Sliver]
  keywords: [Cycling, Slivercycling]
  sets: [FUT]

Honored Hierarch:
  fr: Hiérarche honoré
  ja: 名誉ある教主
  cost: "{G}"
  types: [Creature]
  subtypes: [Human, Druid]
  keywords: [Renown]
  sets: [ORI]

Hopeful Initiate:
  fr: Adepte optimiste
  ja: 有望な信徒
  cost: "{W}"
  types: [Creature]
  subtypes: [Human, Warlock]
  keywords: [Training]
  sets: [VOW]

Hour of Reckoning:
  fr: Heure du Jugement
  ja: 報いの時
  cost: "{4}{W}{W}{W}"
  types: [Sorcery]
  keywords: [Convoke]
  sets: [RAV]

Hulking Metamorph:
  fr: Métamorphe imposant
  ja: 巨体変異
  cost: "{9}"
  types: [Artifact, Creature]
  subtypes: [Shapeshifter]
  keywords: [Prototype]
  sets: [BRO]
  identity: U

Hunting Moa:
  fr: Moa chasseur
  ja: 狩りをする恐鳥
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Bird, Beast]
  keywords: [Echo]

Hunting Triad:
  fr: Triade chasseresse
  ja: 三人組の狩り
  cost: "{3}{G}"
  types: [Tribal, Sorcery]
  subtypes: [Elf]
  keywords: [Reinforce]
  sets: [MOR]

Hydra Broodmaster:
  fr: Maître de couvée hydre
  ja: ハイドラの繁殖主
  cost: "{4}{G}{G}"
  types: [Creature]
  subtypes: [Hydra]
  keywords: [Monstrosity]

Ichor Rats:
  fr: Rats de sanie
  ja: 胆液の鼠
  cost: "{1}{B}{B}"
  types: [Creature]
  subtypes: [Phyrexian, Rat]
  keywords: [Infect]
  sets: [SOM]

Ichorclaw Myr:
  fr: Myr sanigriffe
  ja: 胆液爪のマイア
  cost: "{2}"
  types: [Artifact, Creature]
  subtypes: [Phyrexian, Myr]
  keywords: [Infect]
  sets: [SOM]

Ignite Memories:
  fr: Embrasement des souvenirs
  ja: 記憶の点火
  cost: "{4}{R}"
  types: [Sorcery]
  keywords: [Storm]

Improvisation Capstone:
  fr: Chef-d'œuvre d'improvisation
  ja: 即興の集大成
  cost: "{5}{R}{R}"
  types: [Sorcery]
  subtypes: [Lesson]
  keywords: [Paradigm]
  sets: [SOS]

Incubation Druid:
  fr: Druidesse d'incubation
  ja: 培養ドルイド
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Elf, Druid]
  keywords: [Adapt]

Inexorable Tide:
  fr: Marée inexorable
  ja: 容赦無い潮流
  cost: "{3}{U}{U}"
  types: [Enchantment]
  keywords: [Proliferate]

Infernal Tutor:
  fr: Précepteur infernal
  ja: 冥府の教示者
  cost: "{1}{B}"
  types: [Sorcery]
  keywords: [Hellbent]

Ingot Chewer:
  fr: Mâcheur de lingot
  ja: 鋳塊かじり
  cost: "{4}{R}"
  types: [Creature]
  subtypes: [Elemental]
  keywords: [Evoke]
  sets: [LRW]

Ink-Eyes, Servant of Oni:
  fr: Yeux d'encre, servante des oni
  ja: 鬼の下僕、墨目
  cost: "{4}{B}{B}"
  types: [Creature]
  subtypes: [Rat, Ninja]
  keywords: [Ninjutsu]
  sets: [BOK]

Inner-Flame Acolyte:
  fr: Acolyte de la Flamme intérieure
  ja: 内炎の見習い
  cost: "{1}{R}{R}"
  types: [Creature]
  subtypes: [Elemental, Shaman]
  keywords: [Evoke]
  sets: [LRW]

Insatiable Avarice:
  fr: Avarice insatiable
  ja: 限りない強欲
  cost: "{B}"
  types: [Sorcery]
  keywords: [Spree]
  sets: [OTJ]

Into the Flood Maw:
  fr: Dans la gueule de la marée
  ja: 洪水の大口へ
  cost: "{U}"
  types: [Instant]
  keywords: [Gift]
  sets: [BLB]

Izoni, Thousand-Eyed:
  fr: Izoni aux Mille Yeux
  ja: 千の目、アイゾーニ
  cost: "{2}{B}{B}{G}{G}"
  types: [Creature]
  subtypes: [Elf, Shaman]
  keywords: [Undergrowth]

Jaxis, the Troublemaker:
  fr: Jaxis, la fauteuse de troubles
  ja: トラブルメーカー、ジャクシス
  cost: "{3}{R}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Blitz]
  sets: [SNC]

Jedit Ojanen of Efrava:
  fr: Jedit Ojanen d'Efrava
  ja: エフラヴァのジェディット・オジャネン
  cost: "{3}{G}{G}{G}"
  types: [Creature]
  subtypes: [Cat, Warrior]
  keywords: [Forestwalk]

Jegantha, the Wellspring:
  fr: Jegantha, la Source
  ja: 湧き出る源、ジェガンサ
  cost: "{4}{R/G}"
  types: [Creature]
  subtypes: [Elemental, Elk]
  keywords: [Companion]
  sets: [IKO]
  identity: WUBRG

Jeskai Elder:
  fr: Doyenne jeskaï
  ja: ジェスカイの長老
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Human, Monk]
  keywords: [Prowess]
  sets: [KTK]

Jetmir's Garden:
  fr: Jardin de Jetmir
  ja: ジェトミアの庭
  types: [Land]
  subtypes: [Mountain, Forest, Plains]
  keywords: [Cycling]
  colors: ""
  identity: WRG

Jodah's Codex:
  fr: Codex de Jodah
  ja: ジョダーの写本
  cost: "{5}"
  types: [Artifact]
  keywords: [Domain]

Join the Dead:
  fr: Rejoindre les morts
  ja: 死者の仲間入り
  cost: "{1}{B}{B}"
  types: [Instant]
  keywords: [Descend]

Joraga Treespeaker:
  fr: Oratrice arboricole de Joraga
  ja: ジョラーガの樹語り
  cost: "{G}"
  types: [Creature]
  subtypes: [Elf, Druid]
  keywords: [Level Up]
  sets: [ROE]

Kaldra Compleat:
  fr: Kaldra parachevée
  ja: カルドラの完成体
  cost: "{7}"
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip, Indestructible, Living weapon]

Katara, Seeking Revenge:
  fr: Katara, en quête de vengeance
  ja: 復讐を求める者、カタラ
  cost: "{3}{U/B}"
  types: [Creature]
  subtypes: [Human, Warrior, Ally]
  keywords: [Waterbend]

Kazandu Tuskcaller:
  fr: Meneuse de pachydermes du Kazandou
  ja: カザンドゥの牙呼び
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Human, Shaman]
  keywords: [Level Up]
  sets: [ROE]

Kederekt Leviathan:
  fr: Léviathan de Kederekt
  ja: ケデレクトのリバイアサン
  cost: "{6}{U}{U}"
  types: [Creature]
  subtypes: [Leviathan]
  keywords: [Unearth]
  sets: [ALA]

Keldon Flamesage:
  fr: Sage des flammes kelde
  ja: ケルドの炎賢者
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Human, Shaman]
  keywords: [Enlist]
  sets: [DMU]

Ketria Triome:
  fr: Triome de Ketria
  ja: ケトリアのトライオーム
  types: [Land]
  subtypes: [Forest, Island, Mountain]
  keywords: [Cycling]
  colors: ""
  identity: URG

Kiki-Jiki, Mirror Breaker:
  fr: Kiki-Jiki, brise-miroir
  ja: 鏡割りのキキジキ
  cost: "{2}{R}{R}{R}"
  types: [Creature]
  subtypes: [Goblin, Shaman]
  keywords: [Haste]

King Macar, the Gold-Cursed:
  fr: Macar, le roi au toucher d'or
  ja: 黄金の呪いのマカール王
  cost: "{2}{B}{B}"
  types: [Creature]
  subtypes: [Human, Noble]
  keywords: [Inspired]

Knight of Grace:
  fr: Chevalière de la grâce
  ja: 善意の騎士
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [First strike, Hexproof, Hexproof from]
  sets: [DOM]

Knight of Malice:
  fr: Chevalière de la malice
  ja: 悪意の騎士
  cost: "{1}{B}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [First strike, Hexproof, Hexproof from]
  sets: [DOM]

Knowledge Exploitation:
  fr: Exploitation de connaissance
  ja: 知識の搾取
  cost: "{5}{U}{U}"
  types: [Tribal, Sorcery]
  subtypes: [Rogue]
  keywords: [Prowl]
  sets: [MOR]

Kogla, the Titan Ape:
  fr: Kogla, le singe titan
  ja: 巨大猿、コグラ
  cost: "{3}{G}{G}{G}"
  types: [Creature]
  subtypes: [Ape]
  keywords: [Fight]

Kona, Rescue Beastie:
  fr: Kona, bestiole de sauvetage
  ja: 救助のけだもの、コーナ
  cost: "{3}{G}"
  types: [Creature]
  subtypes: [Beast, Survivor]
  keywords: [Survival]

Korlash, Heir to Blackblade:
  fr: Korlash, héritier de Lamenoire
  ja: 黒き剣の継承者コーラシュ
  cost: "{2}{B}{B}"
  types: [Creature]
  subtypes: [Zombie, Warrior]
  keywords: [Grandeur]

Kozilek, Butcher of Truth:
  fr: Kozilek, Boucher de la Vérité
  ja: 真実の解体者、コジレック
  cost: "{10}"
  types: [Creature]
  subtypes: [Eldrazi]
  keywords: [Annihilator]
  sets: [ROE]

Krosan Grip:
  fr: Poigne krosiane
  ja: クローサの掌握
  cost: "{2}{G}"
  types: [Instant]
  keywords: [Split second]
  sets: [TSP]

Kydele, Chosen of Kruphix:
  fr: Kydele, élue de Kruphix
  ja: クルフィックスに選ばれし者、キデール
  cost: "{2}{G}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  keywords: [Partner]
  sets: [C16]

Lantern Scout:
  fr: Éclaireuse à la lanterne
  ja: ランタンの斥候
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human, Scout, Ally]
  keywords: [Rally]

Lazotep Sliver:
  fr: Slivoïde de lazotèpe
  ja: ラゾテプ・スリヴァー
  cost: "{3}{B}"
  types: [Creature]
  subtypes: [Zombie, Sliver]
  keywords: [Amass]

Leaf-Crowned Elder:
  fr: Doyen à couronne de feuilles
  ja: 葉冠の古老
  cost: "{2}{G}{G}"
  types: [Creature]
  subtypes: [Treefolk, Shaman]
  keywords: [Kinship]

Leela, Sevateem Warrior:
  fr: Leela, guerrière sevateem
  ja: サバティームの戦士、リーラ
  cost: "{3}{G}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Doctor's companion]
  sets: [WHO]

Legion Warboss:
  fr: Patron de guerre de la Légion
  ja: 軍勢の戦親分
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Goblin, Soldier]
  keywords: [Mentor]
  sets: [GRN]

Life from the Loam:
  fr: Vie du terreau
  ja: 壌土からの生命
  cost: "{1}{G}"
  types: [Sorcery]
  keywords: [Dredge, Mill]
  sets: [RAV]

Light Up the Stage:
  fr: Éclairer la piste
  ja: 舞台照らし
  cost: "{2}{R}"
  types: [Sorcery]
  keywords: [Spectacle]
  sets: [RNA]

Light from Within:
  fr: Lumière du dedans
  ja: 内面からの光
  cost: "{2}{W}{W}"
  types: [Enchantment]
  keywords: [Chroma]

Lion Sash:
  fr: Écharpe de lion
  ja: 獅子の飾緒
  cost: "{1}{W}"
  types: [Artifact, Creature]
  subtypes: [Equipment, Cat]
  keywords: [Reconfigure]
  sets: [NEO]

Lockjaw Snapper:
  fr: Claqueur tétanique
  ja: 閉じ顎の噛みつき
  cost: "{4}"
  types: [Artifact, Creature]
  subtypes: [Scarecrow]
  keywords: [Wither]
  sets: [SHM]

Logic Knot:
  fr: Nœud logique
  ja: 論理の結び目
  cost: "{X}{U}{U}"
  types: [Instant]
  keywords: [Delve]
  sets: [FUT]

Lord of the Pit:
  fr: Lige de la fosse
  ja: 奈落の王
  cost: "{4}{B}{B}{B}"
  types: [Creature]
  subtypes: [Demon]
  keywords: [Flying, Trample]
  sets: [LEA]

Love Song of Night and Day:
  fr: Nuit et Jour la chanson de leur amour
  ja: 夜と昼の恋歌
  cost: "{2}{W}"
  types: [Enchantment]
  subtypes: [Saga]
  keywords: [Read Ahead]
  sets: [DMU]

Loyal Apprentice:
  fr: Apprentie loyale
  ja: 忠実な弟子
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Human, Artificer]
  keywords: [Haste, Lieutenant]

Lórien Revealed:
  fr: La Lórien révélée
  ja: ロリアンの発見
  cost: "{3}{U}{U}"
  types: [Sorcery]
  keywords: [Cycling, Islandcycling, Landcycling]

Mardu Strike Leader:
  fr: Chef d'assaut marduen
  ja: マルドゥの急襲指揮者
  cost: "{2}{B}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Dash]
  sets: [FRF]

Marionette Master:
  fr: Maîtresse des marionnettes
  ja: マリオネットの達人
  cost: "{4}{B}{B}"
  types: [Creature]
  subtypes: [Human, Artificer]
  keywords: [Fabricate]
  sets: [KLD]

Martial Law:
  fr: Loi martiale
  ja: 戒厳令
  cost: "{2}{W}{W}"
  types: [Enchantment]
  keywords: [Detain]

Marvo, Deep Operative:
  fr: Marvo, agent des profondeurs
  ja: 深海の調査員、モルヴォ
  cost: "{3}{U}{B}"
  types: [Creature]
  subtypes: [Octopus, Rogue]
  keywords: [Clash]

Mausoleum Secrets:
  fr: Secrets du mausolée
  ja: 霊廟の秘密
  cost: "{1}{B}"
  types: [Instant]
  keywords: [Undergrowth]

Memory Worm:
  fr: Ver à mémoire
  ja: メモリーワーム
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Alien, Worm]
  keywords: [Paradox]

Mesmeric Sliver:
  fr: Slivoïde mesmérien
  ja: 催眠スリヴァー
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Sliver]
  keywords: [Fateseal]

Midnight Banshee:
  fr: Banshee de minuit
  ja: 真夜中のバンシー
  cost: "{3}{B}{B}{B}"
  types: [Creature]
  subtypes: [Spirit]
  keywords: [Wither]
  sets: [SHM]

Migratory Greathorn:
  fr: Grandcorne migrateur
  ja: 渡る大角
  cost: "{3}{G}"
  types: [Creature]
  subtypes: [Beast]
  keywords: [Mutate]
  sets: [IKO]

Mindspring Merfolk:
  fr: Ondine de la source spirituelle
  ja: 思考の泉のマーフォーク
  cost: "{U}"
  types: [Creature]
  subtypes: [Merfolk, Wizard]
  keywords: [Exhaust]
  sets: [DFT]

Mine Excavation:
  fr: Excavation minière
  ja: 鉱山の採掘
  cost: "{1}{W}"
  types: [Sorcery]
  keywords: [Conspire]
  sets: [SHM]

Ministrant of Obligation:
  fr: Ministre d'obligation
  ja: 債務の聖職者
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human, Cleric]
  keywords: [Afterlife]
  sets: [RNA]

Mistblade Shinobi:
  fr: Shinobi brumelame
  ja: 霧刃の忍び
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Human, Ninja]
  keywords: [Ninjutsu]
  sets: [BOK]

Mizzium Mortars:
  fr: Mortiers de mizzium
  ja: ミジウムの迫撃砲
  cost: "{1}{R}"
  types: [Sorcery]
  keywords: [Overload]
  sets: [RTR]

Mogg War Marshal:
  fr: Maréchal de guerre mogg
  ja: モグの戦争司令官
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Goblin, Warrior]
  keywords: [Echo]

Molten Exhale:
  fr: Souffle en fusion
  ja: 溶鉄の吐息
  cost: "{1}{R}"
  types: [Sorcery]
  keywords: [Behold]

Momentum Breaker:
  fr: Brise élan
  ja: 勢い挫き
  cost: "{1}{B}"
  types: [Enchantment]
  keywords: [Start your engines!]
  sets: [DFT]

Mosswort Bridge:
  fr: Pont de fangemousse
  ja: 苔汁の橋
  types: [Land]
  keywords: [Hideaway]
  sets: [LRW]
  colors: ""
  identity: G

Mox Opal:
  fr: Mox d'opale
  ja: オパールのモックス
  cost: "{0}"
  types: [Artifact]
  keywords: [Metalcraft]

Muddle the Mixture:
  fr: Imbroglio de mixture
  ja: 交錯の混乱
  cost: "{U}{U}"
  types: [Instant]
  keywords: [Transmute]
  sets: [RAV]

Munda's Vanguard:
  fr: Avant-garde de Munda
  ja: ムンダの先兵
  cost: "{4}{W}"
  types: [Creature]
  subtypes: [Kor, Knight, Ally]
  keywords: [Cohort]

Muraganda Raceway:
  fr: Piste de course de Muraganda
  ja: ムラガンダ・サーキット
  types: [Land]
  keywords: [Max speed, Start your engines!]
  sets: [DFT]
  colors: ""
  identity: ""

Murderous Redcap:
  fr: Bonnet-rouge meurtrier
  ja: 残忍なレッドキャップ
  cost: "{2}{B/R}{B/R}"
  types: [Creature]
  subtypes: [Goblin, Assassin]
  keywords: [Persist]
  sets: [SHM]

Muse Seeker:
  fr: Chercheuse de muse
  ja: ミューズの探究者
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Elf, Wizard]
  keywords: [Opus]

Myr Convert:
  fr: Converti myr
  ja: マイアの改宗者
  cost: "{2}"
  types: [Artifact, Creature]
  subtypes: [Phyrexian, Myr]
  keywords: [Toxic]
  sets: [ONE]

Myr Enforcer:
  fr: Argousin myr
  ja: マイアの処罰者
  cost: "{7}"
  types: [Artifact, Creature]
  subtypes: [Myr]
  keywords: [Affinity]
  sets: [MRD]

Mystic Reflection:
  fr: Reflet mystique
  ja: 神秘の反射
  cost: "{1}{U}"
  types: [Instant]
  keywords: [Foretell]
  sets: [KHM]

Naga Fleshcrafter:
  fr: Naga façonneur de chair
  ja: ナーガの肉体造形師
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Snake, Shapeshifter]
  keywords: [Renew]

Nature's Rhythm:
  fr: Rythme de la nature
  ja: 自然の律動
  cost: "{X}{G}{G}"
  types: [Sorcery]
  keywords: [Harmonize]
  sets: [TDM]

Neheb, the Eternal:
  fr: Neheb, l'Éternel
  ja: 永遠衆、ネヘブ
  cost: "{3}{R}{R}"
  types: [Creature]
  subtypes: [Zombie, Minotaur, Warrior]
  keywords: [Afflict]
  sets: [HOU]

Neurok Commando:
  fr: Commando neurok
  ja: ニューロックの猛士
  cost: "{1}{U}{U}"
  types: [Creature]
  subtypes: [Human, Rogue]
  keywords: [Shroud]

New Prahv Guildmage:
  fr: Ghildmage du Nouveau Prahv
  ja: 新プラーフのギルド魔道士
  cost: "{W}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  keywords: [Detain]

Nissa's Pilgrimage:
  fr: Pèlerinage de Nissa
  ja: ニッサの巡礼
  cost: "{2}{G}"
  types: [Sorcery]
  keywords: [Spell mastery]

Nissa, Ascended Animist:
  fr: Nissa, animiste ascendue
  ja: 向上した精霊信者、ニッサ
  cost: "{3}{G}{G}{G/P}{G/P}"
  types: [Planeswalker]
  subtypes: [Nissa]
  keywords: [Compleated]

Notorious Throng:
  fr: Cohue notoire
  ja: 悪名高き群れ
  cost: "{3}{U}"
  types: [Kindred, Sorcery]
  subtypes: [Rogue]
  keywords: [Prowl]
  sets: [MOR]

Nurturing Bristleback:
  fr: Hérissecrête nourricier
  ja: 養育する逆毛背
  cost: "{5}{G}{G}"
  types: [Creature]
  subtypes: [Dinosaur]
  keywords: [Cycling, Forestcycling]

Ob Nixilis, the Adversary:
  fr: Ob Nixilis, l'Adversaire
  ja: 敵対するもの、オブ・ニクシリス
  cost: "{1}{B}{R}"
  types: [Planeswalker]
  subtypes: [Nixilis]
  keywords: [Casualty]
  sets: [SNC]

Otawara, Soaring City:
  fr: Otawara, cité aérienne
  ja: 天上都市、大田原
  types: [Land]
  keywords: [Channel]
  colors: ""
  identity: U

Outcaster Trailblazer:
  fr: Pionnier des Réprouvés
  ja: 荒野無頼団の先駆者
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Human, Druid]
  keywords: [Plot]
  sets: [OTJ]

Outrider en-Kor:
  fr: Cavalier en-Kor
  ja: コーの先導
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Kor, Rebel, Knight]
  keywords: [Flanking]

Overlord of the Hauntwoods:
  fr: Suzerain de Hantebois
  ja: ホーントウッドの大主
  cost: "{3}{G}{G}"
  types: [Enchantment, Creature]
  subtypes: [Avatar, Horror]
  keywords: [Impending]
  sets: [DSK]

Overlord of the Mistmoors:
  fr: Suzerain de Brumelande
  ja: ミストムーアの大主
  cost: "{5}{W}{W}"
  types: [Enchantment, Creature]
  subtypes: [Avatar, Horror]
  keywords: [Impending]
  sets: [DSK]

Owlin Shieldmage:
  fr: Protecmage chouettelin
  ja: オーリンの盾魔道士
  cost: "{3}{W}{B}"
  types: [Creature]
  subtypes: [Bird, Warlock]
  keywords: [Flying, Ward]
  sets: [STX]

Painful Truths:
  fr: Vérités douloureuses
  ja: 苦い真理
  cost: "{2}{B}"
  types: [Sorcery]
  keywords: [Converge]

Paladin Elizabeth Taggerdy:
  fr: Paladine Elizabeth Taggerdy
  ja: パラディン、エリザベス・タガーディ
  cost: "{1}{R}{W}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [Battalion]

Park Heights Maverick:
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Human, Soldier]
  keywords: [Dethrone, Proliferate]

Part the Waterveil:
  fr: Ouvrir le Voile d'Eau
  ja: 水の帳の分離
  cost: "{4}{U}{U}"
  types: [Sorcery]
  keywords: [Awaken]
  sets: [BFZ]

Path of Ancestry:
  fr: Voie de l'Ascendance
  ja: 祖先の道
  types: [Land]
  keywords: [Scry]
  colors: ""
  identity: ""

Path of the Animist:
  fr: Voie de l'animiste
  ja: 精霊信者の道
  cost: "{3}{G}"
  types: [Sorcery]
  keywords: [Will of the Planeswalkers]

Path of the Pyromancer:
  fr: Voie de la pyromancienne
  ja: 紅蓮術師の道
  cost: "{4}{R}"
  types: [Sorcery]
  keywords: [Will of the Planeswalkers]

Patron of the Nezumi:
  fr: Patron des nezumi
  ja: 鼠の守護神
  cost: "{5}{B}{B}"
  types: [Creature]
  subtypes: [Spirit]
  keywords: [Offering]
  sets: [BOK]

Patron of the Orochi:
  fr: Patron des orochi
  ja: 大蛇の守護神
  cost: "{6}{G}{G}"
  types: [Creature]
  subtypes: [Spirit]
  keywords: [Offering]
  sets: [BOK]

Pensive Professor:
  fr: Professeur pensif
  ja: 沈思の教授
  cost: "{1}{U}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  keywords: [Increment]
  sets: [SOS]

Pentad Prism:
  fr: Pentode prismatique
  ja: 五元のプリズム
  cost: "{2}"
  types: [Artifact]
  keywords: [Sunburst]
  sets: [5DN]

Phabine, Boss's Confidant:
  cost: "{3}{R}{G}{W}"
  types: [Creature]
  subtypes: [Cat, Advisor]
  keywords: [Parley]

Pharagax Giant:
  fr: Géant de Pharagax
  ja: ファラガックスの巨人
  cost: "{4}{R}"
  types: [Creature]
  subtypes: [Giant]
  keywords: [Tribute]
  sets: [BNG]

Phyrexian Awakening:
  fr: Éveil phyrexian
  ja: ファイレクシアの覚醒
  cost: "{2}{W}"
  types: [Enchantment]
  keywords: [Incubate, Transform]

Phyrexian Soulgorger:
  fr: Engloutâmes phyrexian
  ja: ファイレクシアの魂喰らい
  cost: "{3}"
  types: [Artifact, Creature]
  subtypes: [Phyrexian, Construct]
  keywords: [Cumulative upkeep]

Phyrexian Triniform:
  fr: Triniforme phyrexian
  ja: ファイレクシアの三重体
  cost: "{9}"
  types: [Artifact, Creature]
  subtypes: [Phyrexian, Golem]
  keywords: [Encore]
  sets: [CMR]

Planar Outburst:
  fr: Surgissement planaire
  ja: 次元の激高
  cost: "{3}{W}{W}"
  types: [Sorcery]
  keywords: [Awaken]
  sets: [BFZ]

Plaxcaster Frogling:
  fr: Grenouilleau lanceplax
  ja: 粘体投げの小蛙
  cost: "{1}{G}{U}"
  types: [Creature]
  subtypes: [Frog, Mutant]
  keywords: [Graft]
  sets: [DIS]

Plea for Power:
  fr: Supplique de pouvoir
  ja: 権力への嘆願
  cost: "{3}{U}"
  types: [Sorcery]
  keywords: [Will of the council]

Point the Way:
  fr: Montrer la voie
  ja: 活路を指せ
  cost: "{G}"
  types: [Enchantment]
  keywords: [Start your engines!]
  sets: [DFT]

Presumed Dead:
  fr: Présumé mort
  ja: 推定死亡
  cost: "{1}{B}"
  types: [Instant]
  keywords: [Suspect]

Proclamation of Rebirth:
  fr: Proclamation de renouveau
  ja: 再誕の宣言
  cost: "{2}{W}"
  types: [Sorcery]
  keywords: [Forecast]
  sets: [DIS]

Profaner of the Dead:
  fr: Profanateur des morts
  ja: 死者を冒涜するもの
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Snake, Wizard]
  keywords: [Exploit]
  sets: [DTK]

Professor Onyx:
  fr: Professeur Onyx
  ja: オニキス教授
  cost: "{4}{B}{B}"
  types: [Planeswalker]
  subtypes: [Liliana]
  keywords: [Magecraft]

Progenitor Exarch:
  fr: Exarque progéniteur
  ja: 太祖の総督
  cost: "{X}{X}{W}"
  types: [Creature]
  subtypes: [Phyrexian, Cat, Cleric]
  keywords: [Incubate, Transform]

Promise of Power:
  fr: Promesse de pouvoir
  ja: 力の確約
  cost: "{2}{B}{B}{B}"
  types: [Sorcery]
  keywords: [Entwine]
  sets: [MRD]

Puresteel Paladin:
  fr: Paladin de puracier
  ja: 純鋼の聖騎士
  cost: "{W}{W}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [Metalcraft]

Pyrewild Shaman:
  fr: Shamane frustefeu
  ja: 薪荒れのシャーマン
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Goblin, Shaman]
  keywords: [Bloodrush]

Radical Idea:
  fr: Idée radicale
  ja: 急進思想
  cost: "{1}{U}"
  types: [Instant]
  keywords: [Jump, Jump-start]
  sets: [GRN]

Raffine's Silencer:
  fr: Museleuse de Raffine
  ja: ラフィーンの口封じ
  cost: "{2}{B}"
  types: [Creature]
  subtypes: [Human, Assassin]
  keywords: [Connive]

Rafiq of the Many:
  fr: Rafiq aux Innombrables
  ja: 数多のラフィーク
  cost: "{1}{G}{W}{U}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [Exalted]
  sets: [ALA]

Raging Battle Mouse:
  fr: Souris de combat enragée
  ja: 怒り狂う戦闘ネズミ
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Mouse]
  keywords: [Celebration]

Raiders' Wake:
  fr: Sillage des pillards
  ja: 略奪者の痕跡
  cost: "{3}{B}"
  types: [Enchantment]
  keywords: [Raid]

Rakdos Cackler:
  fr: Caqueteur rakdos
  ja: ラクドスの哄笑者
  cost: "{B/R}"
  types: [Creature]
  subtypes: [Devil]
  keywords: [Unleash]
  sets: [RTR]

Rally the Righteous:
  fr: Ralliement des justes
  ja: 正義の再興
  cost: "{1}{R}{W}"
  types: [Instant]
  keywords: [Radiance]

Rampaging Spiketail:
  fr: Dracodard déchaîné
  ja: 猛り狂うトゲ尾
  cost: "{4}{B}{B}"
  types: [Creature]
  subtypes: [Dinosaur]
  keywords: [Cycling, Swampcycling]

Ranging Raptors:
  fr: Multitude de raptors
  ja: 群棲する猛竜
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Dinosaur]
  keywords: [Enrage]

Reality Shift:
  fr: Bouleversement de réalité
  ja: 現実変容
  cost: "{1}{U}"
  types: [Instant]
  keywords: [Manifest]

Recross the Paths:
  fr: Entrelacs des chemins
  ja: 小道の再交差
  cost: "{2}{G}"
  types: [Sorcery]
  keywords: [Clash]

Recurring Insight:
  fr: Perspicacité récurrente
  ja: 繰り返すひらめき
  cost: "{4}{U}{U}"
  types: [Sorcery]
  keywords: [Rebound]
  sets: [ROE]

Reforge the Soul:
  fr: Reforger l'âme
  ja: 魂の再鍛
  cost: "{3}{R}{R}"
  types: [Sorcery]
  keywords: [Miracle]
  sets: [AVR]

Relic Seeker:
  fr: Chercheur de reliques
  ja: 秘宝の探求者
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Human, Soldier]
  keywords: [Renown]
  sets: [ORI]

Replication Technique:
  fr: Technique de reproduction
  ja: 複製の技
  cost: "{4}{U}"
  types: [Sorcery]
  keywords: [Demonstrate]
  sets: [C21]

Return the Favor:
  fr: Réciproquer
  ja: しっぺ返し
  cost: "{R}{R}"
  types: [Instant]
  keywords: [Spree]
  sets: [OTJ]

Reverse Engineer:
  fr: Rétro-ingénieur
  ja: 解析調査
  cost: "{3}{U}{U}"
  types: [Sorcery]
  keywords: [Improvise]
  sets: [AER]

Ripjaw Raptor:
  fr: Raptor déchiqueteur
  ja: 切り裂き顎の猛竜
  cost: "{2}{G}{G}"
  types: [Creature]
  subtypes: [Dinosaur]
  keywords: [Enrage]

Rite of Replication:
  fr: Rite de duplication
  ja: 複製の儀式
  cost: "{2}{U}{U}"
  types: [Sorcery]
  keywords: [Kicker]

River Kelpie:
  fr: Kelpie des rivières
  ja: 川のケルピー
  cost: "{3}{U}{U}"
  types: [Creature]
  subtypes: [Beast]
  keywords: [Persist]
  sets: [SHM]

Rob the Archives:
  fr: Piller les archives
  ja: 書庫荒らし
  cost: "{1}{R}"
  types: [Sorcery]
  keywords: [Casualty]
  sets: [SNC]

Rootborn Defenses:
  fr: Défenses nées des racines
  ja: 根生まれの防衛
  cost: "{2}{W}"
  types: [Instant]
  keywords: [Populate]

Rot-Curse Rakshasa:
  fr: Rakshasa de malédiction de putréfaction
  ja: 腐れ呪いのラクシャーサ
  cost: "{1}{B}"
  types: [Creature]
  subtypes: [Demon]
  keywords: [Decayed, Renew, Trample]

Rotating Fireplace:
  fr: Cheminée pivotante
  ja: 回転する暖炉
  cost: "{3}"
  types: [Artifact]
  keywords: [Time Travel]

Rough Rhino Cavalry:
  fr: Cavalerie des Rhinos féroces
  ja: 荒サイ騎兵隊
  cost: "{4}{R}"
  types: [Creature]
  subtypes: [Human, Mercenary]
  keywords: [Exhaust, Firebending]
  sets: [TLA]

Rubblebelt Maaka:
  fr: Maaka des Éboulis
  ja: 瓦礫帯のマーカ
  cost: "{3}{R}"
  types: [Creature]
  subtypes: [Cat]
  keywords: [Bloodrush]

Ruin Grinder:
  fr: Broyeur de ruines
  ja: 遺跡掘削機
  cost: "{5}{R}"
  types: [Artifact, Creature]
  subtypes: [Construct]
  keywords: [Cycling, Menace, Mountaincycling]

Ruination Guide:
  fr: Guide de ruine
  ja: 破滅を導くもの
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Eldrazi, Drone]
  keywords: [Devoid, Ingest]
  sets: [BFZ]
  colors: ""

Sage of Hours:
  fr: Sage des heures
  ja: 時の賢者
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  keywords: [Heroic]

Sage of the Fang:
  fr: Sage du Crochet
  ja: 牙の賢者
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Human, Druid]
  keywords: [Renew]

Sail into the West:
  fr: Voiles vers l'ouest
  ja: 西方への船出
  cost: "{2}{G}{U}"
  types: [Instant]
  keywords: [Will of the council]

Samurai of the Pale Curtain:
  fr: Samouraï du Rideau pâle
  ja: 薄青幕の侍
  cost: "{W}{W}"
  types: [Creature]
  subtypes: [Fox, Samurai]
  keywords: [Bushido]
  sets: [CHK]

Saw It Coming:
  fr: Je t'ai vu !
  ja: 襲来の予測
  cost: "{1}{U}{U}"
  types: [Instant]
  keywords: [Foretell]
  sets: [KHM]

Scorn-Blade Berserker:
  fr: Berserker à la hache-nidstang
  ja: 軽蔑剣の狂戦士
  cost: "{B}"
  types: [Creature]
  subtypes: [Human, Berserker]
  keywords: [Backup]
  sets: [MOM]

Scourge of the Throne:
  fr: Fléau du trône
  ja: 玉座の災い魔
  cost: "{4}{R}{R}"
  types: [Creature]
  subtypes: [Dragon]
  keywords: [Dethrone, Flying]
  sets: [CNS]

Scroll of Fate:
  fr: Parchemin du destin
  ja: 運命の巻物
  cost: "{3}"
  types: [Artifact]
  keywords: [Manifest]

Scute Swarm:
  fr: Colonie de scalaires
  ja: 硬鎧の大群
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Insect]
  keywords: [Landfall]

Search for Tomorrow:
  fr: À la recherche de demain
  ja: 明日への探索
  cost: "{2}{G}"
  types: [Sorcery]
  keywords: [Suspend]
  sets: [TSP]

Seeds of Renewal:
  fr: Graines du renouveau
  ja: 蘇生の二粒
  cost: "{6}{G}"
  types: [Sorcery]
  keywords: [Undaunted]
  sets: [C16]

Seeker of the Way:
  fr: Chercheur de la Voie
  ja: 道の探求者
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Prowess]
  sets: [KTK]

Seismic Monstrosaur:
  fr: Monstrosaure sismique
  ja: 地鳴りのモンストロサウルス
  cost: "{4}{R}{R}"
  types: [Creature]
  subtypes: [Dinosaur]
  keywords: [Cycling, Mountaincycling, Trample]

Selvala's Stampede:
  fr: Ruée de Selvala
  ja: セルヴァラの暴走
  cost: "{4}{G}{G}"
  types: [Sorcery]
  keywords: [Council's dilemma]

Selvala, Explorer Returned:
  cost: "{1}{G}{W}"
  types: [Creature]
  subtypes: [Elf, Scout]
  keywords: [Parley]

Sensation Gorger:
  fr: Avaleur de sensations
  ja: 知覚食らい
  cost: "{1}{R}{R}"
  types: [Creature]
  subtypes: [Goblin, Shaman]
  keywords: [Kinship]

Sensei Golden-Tail:
  fr: Sensei Queue-dorée
  ja: 金之尾師範
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Fox, Samurai]
  keywords: [Bushido]
  sets: [CHK]

Serra Angel:
  fr: Ange de Serra
  ja: セラの天使
  cost: "{3}{W}{W}"
  types: [Creature]
  subtypes: [Angel]
  keywords: [Flying, Vigilance]
  sets: [LEA]

Setessan Champion:
  fr: Championne setessienne
  ja: セテッサの勇者
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Constellation]

Severed Legion:
  fr: Légion sectionnée
  ja: 切り刻まれた軍勢
  cost: "{1}{B}{B}"
  types: [Creature]
  subtypes: [Zombie]
  keywords: [Fear]
  sets: [ONS]

Shaman of Forgotten Ways:
  fr: Shamane des traditions oubliées
  ja: 失われた業の巫師
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Human, Shaman]
  keywords: [Formidable]

Shamanic Revelation:
  fr: Révélation shamanique
  ja: 巫師の天啓
  cost: "{3}{G}{G}"
  types: [Sorcery]
  keywords: [Ferocious]

Shattering Spree:
  fr: Fête fracassante
  ja: 破壊放題
  cost: "{R}"
  types: [Sorcery]
  keywords: [Replicate]
  sets: [GPT]

Sheoldred, Whispering One:
  fr: Sheoldred la Susurrante
  ja: 囁く者、シェオルドレッド
  cost: "{5}{B}{B}"
  types: [Creature]
  subtypes: [Phyrexian, Praetor]
  keywords: [Swampwalk]

Sheoldred, the Apocalypse:
  fr: Sheoldred, l'Apocalypse
  ja: 黙示録、シェオルドレッド
  cost: "{2}{B}{B}"
  types: [Creature]
  subtypes: [Phyrexian, Praetor]
  keywords: [Deathtouch]

Shipbreaker Kraken:
  fr: Kraken brisecoque
  ja: 船壊しのクラーケン
  cost: "{4}{U}{U}"
  types: [Creature]
  subtypes: [Kraken]
  keywords: [Monstrosity]

Shoreline Looter:
  fr: Détrousseur des rivages
  ja: 川岸の物あさり
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Rat, Rogue]
  keywords: [Threshold]

Sicarian Infiltrator:
  fr: Infiltrateur sicarian
  ja: シカリアン・インフィルトレイター
  cost: "{2}{U}"
  types: [Artifact, Creature]
  subtypes: [Human, Soldier]
  keywords: [Benediction of the Omnissiah, Flash, Squad]
  sets: [40K]

Sidar Jabari of Zhalfir:
  fr: Sidar Jabari de Zhalfir
  ja: ザルファーのシダー・ジャバーリー
  cost: "{1}{W}{U}{B}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [Eminence, First strike, Flying]

Sidisi's Faithful:
  fr: Fidèle de Sidisi
  ja: シディシの信者
  cost: "{U}"
  types: [Creature]
  subtypes: [Snake, Wizard]
  keywords: [Exploit]
  sets: [DTK]

Siege-Gang Lieutenant:
  fr: Lieutenant des assiégeants
  ja: 包囲攻撃の副官
  cost: "{3}{R}"
  types: [Creature]
  subtypes: [Goblin]
  keywords: [Lieutenant]

Signal Pest:
  fr: Parasite signaleur
  ja: 信号の邪魔者
  cost: "{1}"
  types: [Artifact, Creature]
  subtypes: [Pest]
  keywords: [Battle Cry]
  sets: [MBS]

Sire of Stagnation:
  fr: Père de la stagnation
  ja: 淀みの種父
  cost: "{4}{U}{B}"
  types: [Creature]
  subtypes: [Eldrazi]
  keywords: [Devoid]
  sets: [BFZ]
  colors: ""

Sisterhood of Karn:
  fr: Sœurs de Karn
  ja: カーンのシスターフッド
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Cleric]
  keywords: [Paradox]

Skarrgan Pit-Skulk:
  fr: Indolent des fosses skarrgan
  ja: スカルガンの穴潜み
  cost: "{G}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Bloodthirst]
  sets: [GPT]

Skewer the Critics:
  fr: Embrocher les critiques
  ja: 批判家刺殺
  cost: "{2}{R}"
  types: [Sorcery]
  keywords: [Spectacle]
  sets: [RNA]

Skrelv's Hive:
  fr: Essaim de Skrelv
  ja: スクレルヴの巣
  cost: "{1}{W}"
  types: [Enchantment]
  keywords: [Corrupted]

Skrelv, Defector Mite:
  fr: Skrelv, puce défectrice
  ja: 離反ダニ、スクレルヴ
  cost: "{W}"
  types: [Artifact, Creature]
  subtypes: [Phyrexian, Mite]
  keywords: [Toxic]
  sets: [ONE]

Slavering Branchsnapper:
  fr: Cassebranche baveuse
  ja: よだれ流しの枝潰し
  cost: "{4}{G}{G}"
  types: [Creature]
  subtypes: [Lizard]
  keywords: [Cycling, Forestcycling, Landcycling, Trample, Typecycling]

Slimefoot's Survey:
  fr: Surveillance du fongepied
  ja: スライムフットの調査
  cost: "{4}{G}"
  types: [Sorcery]
  keywords: [Domain]

Snake Umbra:
  fr: Ombre de serpent
  ja: 蛇の陰影
  cost: "{2}{G}"
  types: [Enchantment]
  subtypes: [Aura]
  keywords: [Enchant, Totem armor]
  sets: [ROE]

Snake of the Golden Grove:
  fr: Serpent du Bosquet d'Or
  ja: 黄金の木立ちの蛇
  cost: "{4}{G}"
  types: [Creature]
  subtypes: [Snake]
  keywords: [Tribute]
  sets: [BNG]

Social Climber:
  fr: Arriviste
  ja: 社交界の野心家
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Human, Druid]
  keywords: [Alliance]

Solidarity of Heroes:
  fr: Solidarité des héros
  ja: 英雄たちの結束
  cost: "{1}{G}"
  types: [Instant]
  keywords: [Strive]

Soltari Priest:
  fr: Prêtre soltari
  ja: サルタリーの僧侶
  cost: "{W}{W}"
  types: [Creature]
  subtypes: [Soltari, Cleric]
  keywords: [Protection, Shadow]
  sets: [TMP]

Sparring Regimen:
  fr: Régime d'entraînement
  ja: 戦闘講習
  cost: "{2}{W}"
  types: [Enchantment]
  keywords: [Learn]

Spider-Islanders:
  fr: Habitants de Spider Island
  ja: スパイダーアイランドの人々
  cost: "{3}{R}"
  types: [Creature]
  subtypes: [Spider, Horror, Citizen]
  keywords: [Mayhem]
  sets: [SPM]

Spider-Man, Web-Slinger:
  fr: Spider-Man, le lanceur de toile
  ja: ウェブスリンガー、スパイダーマン
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Spider, Human, Hero]
  keywords: [Web-slinging]
  sets: [SPM]

Spin into Myth:
  fr: Tissage de mythe
  ja: 神話送り
  cost: "{4}{U}"
  types: [Instant]
  keywords: [Fateseal]

Spitting Image:
  fr: Portrait craché
  ja: 瓜二つ
  cost: "{4}{G/U}{G/U}"
  types: [Sorcery]
  keywords: [Retrace]
  sets: [EVE]

Springjack Shepherd:
  fr: Bergère de sautelièvres
  ja: スプリングジャック飼い
  cost: "{3}{W}"
  types: [Creature]
  subtypes: [Kithkin, Wizard]
  keywords: [Chroma]

Squirming Emergence:
  fr: Émergence frétillante
  ja: もがく出現
  cost: "{1}{B}{G}"
  types: [Sorcery]
  keywords: [Fathomless descent]

Steamflogger Boss:
  fr: Patron fouaillevapeur
  ja: 蒸気打ちの親分
  cost: "{3}{R}"
  types: [Creature]
  subtypes: [Goblin, Rigger]
  keywords: [Assemble]

Stitch Together:
  fr: Cousus ensemble
  ja: 縫合
  cost: "{B}{B}"
  types: [Sorcery]
  keywords: [Threshold]

Stoneforge Acolyte:
  fr: Acolyte forgepierre
  ja: 石鍛冶の見習い
  cost: "{W}"
  types: [Creature]
  subtypes: [Kor, Artificer, Ally]
  keywords: [Cohort]

Stonybrook Banneret:
  fr: Bannerette de Pierreruisseau
  ja: 石ころ川の旗騎士
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Merfolk, Wizard]
  keywords: [Islandwalk, Landwalk]

Sudden Spoiling:
  fr: Déliquescence soudaine
  ja: 突然の俗化
  cost: "{1}{B}{B}"
  types: [Instant]
  keywords: [Split second]
  sets: [TSP]

Sun Titan:
  fr: Titan solaire
  ja: 太陽のタイタン
  cost: "{4}{W}{W}"
  types: [Creature]
  subtypes: [Giant]
  keywords: [Vigilance]

Sunscourge Champion:
  fr: Championne au fléau solaire
  ja: 陽光鞭の勇者
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human, Wizard]
  keywords: [Eternalize]
  sets: [HOU]

Surging Dementia:
  fr: Démence tumultueuse
  ja: うねる狂気
  cost: "{1}{B}"
  types: [Sorcery]
  keywords: [Ripple]
  sets: [CSP]

Surging Flame:
  fr: Flamme tumultueuse
  ja: うねる炎
  cost: "{1}{R}"
  types: [Instant]
  keywords: [Ripple]
  sets: [CSP]

Surrak, the Hunt Caller:
  fr: Surrak, le Grand veneur
  ja: 狩猟の統率者、スーラク
  cost: "{2}{G}{G}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Formidable]

Taigam, Master Opportunist:
  fr: Taigam, maître opportuniste
  ja: 好機を逃さぬ達人、テイガム
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Human, Monk]
  keywords: [Flurry]

Tamiyo's Journal:
  fr: Journal de Tamiyo
  ja: タミヨウの日誌
  cost: "{5}"
  types: [Artifact]
  keywords: [Investigate]

Tamiyo, Compleated Sage:
  fr: Tamiyo, sage parachevée
  ja: 完成化した賢者、タミヨウ
  cost: "{2}{G}{G/U/P}{U}"
  types: [Planeswalker]
  subtypes: [Tamiyo]
  keywords: [Compleated]
  sets: [NEO]

Taunting Sliver:
  fr: Slivoïde moqueur
  ja: 挑発スリヴァー
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Sliver]
  keywords: [Goad]

Temporal Mastery:
  fr: Maîtrise temporelle
  ja: 時間の熟達
  cost: "{5}{U}{U}"
  types: [Sorcery]
  keywords: [Miracle]
  sets: [AVR]

Tempt with Mayhem:
  fr: Tentation du chaos
  ja: 騒乱の誘惑
  cost: "{1}{R}{R}"
  types: [Instant]
  keywords: [Tempting offer]

Temur Battle Rage:
  fr: Rage de bataille temurienne
  ja: ティムールの激闘
  cost: "{1}{R}"
  types: [Instant]
  keywords: [Ferocious]

Tenacious Underdog:
  fr: Outsider tenace
  ja: しつこい負け犬
  cost: "{1}{B}"
  types: [Creature]
  subtypes: [Human, Warrior]
  keywords: [Blitz]
  sets: [SNC]

Tender Wildguide:
  fr: Guidebois délicat
  ja: 耕作する高原導き
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Possum, Druid]
  keywords: [Offspring]
  sets: [BLB]

Tendershoot Dryad:
  fr: Dryade de jeunes pousses
  ja: 若葉のドライアド
  cost: "{4}{G}"
  types: [Creature]
  subtypes: [Dryad]
  keywords: [Ascend]
  sets: [RIX]

Termagant Swarm:
  fr: Nuée de termagants
  ja: ターマガント・スウォーム
  cost: "{X}{G}"
  types: [Creature]
  subtypes: [Tyranid]
  keywords: [Death Frenzy, Ravenous]
  sets: [40K]

Terror Tide:
  fr: Marée de terreur
  ja: 恐怖の潮流
  cost: "{2}{B}{B}"
  types: [Sorcery]
  keywords: [Fathomless descent]

Tezzeret's Gambit:
  fr: Pari de Tezzeret
  ja: テゼレットの計略
  cost: "{3}{U/P}"
  types: [Sorcery]
  keywords: [Proliferate]

Thassa's Emissary:
  fr: Émissaire de Thassa
  ja: タッサの使者
  cost: "{3}{U}"
  types: [Enchantment, Creature]
  subtypes: [Crab]
  keywords: [Bestow]
  sets: [THS]

The Cave of Two Lovers:
  fr: La Grotte des amoureux
  ja: 恋人たちのトンネル
  cost: "{3}{R}"
  types: [Enchantment]
  subtypes: [Saga]
  keywords: [Earthbend]

The Cruelty of Gix:
  fr: La cruauté de Gix
  ja: ギックスの残虐
  cost: "{3}{B}{B}"
  types: [Enchantment]
  subtypes: [Saga]
  keywords: [Read Ahead]
  sets: [DMU]

The Master, Multiplied:
  fr: Le Maître, démultiplié
  ja: 増殖されし者、マスター
  cost: "{4}{B}{R}"
  types: [Creature]
  subtypes: [Time Lord, Rogue]
  keywords: [Myriad]

The Reality Chip:
  fr: La Puce de Réalité
  ja: 現実チップ
  cost: "{1}{U}"
  types: [Artifact, Creature]
  subtypes: [Equipment, Jellyfish]
  keywords: [Reconfigure]
  sets: [NEO]

The Seedcore:
  fr: La Drupe
  ja: 種子中枢
  types: [Land]
  subtypes: [Sphere]
  keywords: [Corrupted]
  colors: ""
  identity: ""

Thief of Hope:
  fr: Voleur d'espoir
  ja: 希望の盗人
  cost: "{2}{B}"
  types: [Creature]
  subtypes: [Spirit]
  keywords: [Soulshift]
  sets: [CHK]

Thornvault Forager:
  fr: Fureteur sautépine
  ja: 茨越えの餌あさり
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Squirrel, Ranger]
  keywords: [Forage]

Thornweald Archer:
  fr: Archer de Sylvépine
  ja: ソーンウィールドの射手
  cost: "{1}{G}"
  types: [Creature]
  subtypes: [Elf, Archer]
  keywords: [Deathtouch, Reach]
  sets: [FUT]

Thousand-legged Kami:
  fr: Kami aux mille pattes
  ja: 千脚の神
  cost: "{6}{G}{G}"
  types: [Creature]
  subtypes: [Spirit]
  keywords: [Soulshift]
  sets: [CHK]

Thraben Doomsayer:
  fr: Conte-destin de Thraben
  ja: スレイベンの破滅預言者
  cost: "{1}{W}{W}"
  types: [Creature]
  subtypes: [Human, Cleric]
  keywords: [Fateful hour]

Threats Around Every Corner:
  fr: Des dangers à chaque tournant
  ja: 至る所に脅威
  cost: "{3}{G}"
  types: [Enchantment]
  keywords: [Manifest, Manifest dread]

Thunder-Thrash Elder:
  fr: Doyen rosse-éclair
  ja: 雷団の古老
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Lizard, Warrior]
  keywords: [Devour]
  sets: [ALA]

Tidal Terror:
  fr: Terreur des marées
  ja: 高潮の恐怖
  cost: "{4}{U}{U}"
  types: [Creature]
  subtypes: [Octopus]
  keywords: [Cycling, Islandcycling, Landcycling]

Timber Wolves:
  cost: "{G}"
  types: [Creature]
  subtypes: [Wolf]
  keywords: [Banding]
  sets: [LEA]

Tithe Taker:
  fr: Percepteur de dîme
  ja: 徴税人
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Human, Soldier]
  keywords: [Afterlife]
  sets: [RNA]

Together Forever:
  fr: Ensemble pour toujours
  ja: いつまでも共に
  cost: "{W}{W}"
  types: [Enchantment]
  keywords: [Support]

Toluz, Clever Conductor:
  fr: Toluz, conductrice futée
  ja: 賢明な車掌、トルーズ
  cost: "{W/U}{U}{U/B}"
  types: [Creature]
  subtypes: [Human, Rogue]
  keywords: [Connive]

Tooth and Nail:
  fr: Dent et ongle
  ja: 歯と爪
  cost: "{5}{G}{G}"
  types: [Sorcery]
  keywords: [Entwine]
  sets: [MRD]

Topiary Lecturer:
  fr: Conférencier topiaire
  ja: 装飾庭園の講師
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Elf, Druid]
  keywords: [Increment]
  sets: [SOS]

Torens, Fist of the Angels:
  fr: Torens, poing des anges
  ja: 天使の拳、トーレンズ
  cost: "{1}{G}{W}"
  types: [Creature]
  subtypes: [Human, Cleric]
  keywords: [Training]
  sets: [VOW]

Tragic Slip:
  fr: Fatale glissade
  ja: 悲劇的な過ち
  cost: "{B}"
  types: [Instant]
  keywords: [Morbid]

Tragic Trajectory:
  cost: "{B}"
  types: [Sorcery]
  keywords: [Void]

Train of Thought:
  fr: Cours de pensées
  ja: 思考訓練
  cost: "{1}{U}"
  types: [Sorcery]
  keywords: [Replicate]
  sets: [GPT]

Trap the Trespassers:
  fr: Piéger les intrus
  ja: 侵入者を捕らえろ
  cost: "{2}{U}"
  types: [Instant]
  keywords: [Secret council]

Traumatic Visions:
  fr: Visions traumatisantes
  ja: 衝撃的な幻視
  cost: "{3}{U}{U}"
  types: [Instant]
  keywords: [Basic landcycling, Cycling, Landcycling]
  sets: [CON]

Travel Through Caradhras:
  fr: Franchissement du Caradhras
  ja: カラズラスを越える旅
  cost: "{5}{G}"
  types: [Sorcery]
  keywords: [Council's dilemma]

Troll Ascetic:
  fr: Ascète troll
  ja: トロールの苦行者
  cost: "{1}{G}{G}"
  types: [Creature]
  subtypes: [Troll, Shaman]
  keywords: [Hexproof]
  sets: [CMD]

Trostani, Selesnya's Voice:
  fr: Trostani, Voix de Selesnya
  ja: セレズニアの声、トロスターニ
  cost: "{G}{G}{W}{W}"
  types: [Creature]
  subtypes: [Dryad]
  keywords: [Populate]

Truefire Captain:
  fr: Capitaine de Feuréal
  ja: 真火の隊長
  cost: "{R}{R}{W}{W}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [Mentor]
  sets: [GRN]

Twisted Abomination:
  fr: Abomination perverse
  ja: よじれた嫌悪者
  cost: "{5}{B}"
  types: [Creature]
  subtypes: [Zombie, Mutant]
  keywords: [Cycling, Swampcycling]
  sets: [SCG]

Tyrant Guard:
  fr: Garde du Tyran
  ja: タイラント・ガード
  cost: "{X}{2}{G}"
  types: [Creature]
  subtypes: [Tyranid]
  keywords: [Ravenous, Shieldwall]
  sets: [40K]

Ukkima, Stalking Shadow:
  cost: "{1}{U}{B}"
  types: [Creature]
  subtypes: [Whale, Wolf]
  keywords: [Partner, Partner with]

Ultramarines Honour Guard:
  fr: Garde d'honneur des Ultramarines
  ja: ウルトラマリーン・オナーガード
  cost: "{3}{W}"
  types: [Creature]
  subtypes: [Astartes, Warrior]
  keywords: [Squad]
  sets: [40K]

Ulvenwald Tracker:
  fr: Traqueur d'Ulvenwald
  ja: ウルヴェンワルドの足跡追い
  cost: "{G}"
  types: [Creature]
  subtypes: [Human, Shaman]
  keywords: [Fight]

Unbreakable Formation:
  fr: Formation inébranlable
  ja: 不敗の陣形
  cost: "{2}{W}"
  types: [Instant]
  keywords: [Addendum]

Undercity Sewers:
  fr: Égouts de la Citerraine
  ja: 地底街の下水道
  types: [Land]
  subtypes: [Island, Swamp]
  keywords: [Surveil]
  colors: ""
  identity: UB

Underground Mortuary:
  fr: Morgue souterraine
  ja: 地底の遺体安置所
  types: [Land]
  subtypes: [Swamp, Forest]
  keywords: [Surveil]
  colors: ""
  identity: BG

Unexplained Absence:
  fr: Absence inexpliquée
  ja: 存在不明
  cost: "{3}{W}"
  types: [Instant]
  keywords: [Cloak]

Uro, Titan of Nature's Wrath:
  fr: Ouro, titan de la Rage de la nature
  ja: 自然の怒りのタイタン、ウーロ
  cost: "{1}{G}{U}"
  types: [Creature]
  subtypes: [Elder, Giant]
  keywords: [Escape]
  sets: [THB]

Usher of the Fallen:
  fr: Majordome des morts
  ja: 堕ちたる者の案内者
  cost: "{W}"
  types: [Creature]
  subtypes: [Spirit, Warrior]
  keywords: [Boast]
  sets: [KHM]

Uthros, Titanic Godcore:
  types: [Land]
  subtypes: [Planet]
  keywords: [Station]
  sets: [EOE]
  colors: ""
  identity: U

Valgavoth's Lair:
  fr: Repaire de Valgavoth
  ja: ヴァルガヴォスの棲み処
  types: [Enchantment, Land]
  keywords: [Hexproof]
  colors: ""
  identity: ""

Valley Rannet:
  fr: Rannet des vallées
  ja: 谷のラネット
  cost: "{4}{R}{G}"
  types: [Creature]
  subtypes: [Beast]
  keywords: [Cycling, Forestcycling, Mountaincycling]

Vannifar, Evolved Enigma:
  fr: Vannifar, énigme évoluée
  ja: 進化した謎、ヴァニファール
  cost: "{2}{G}{U}"
  types: [Creature]
  subtypes: [Elf, Ooze, Wizard]
  keywords: [Cloak]

Vedalken Aethermage:
  fr: Æthermage vedalken
  ja: ヴィダルケンの霊気魔道士
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Vedalken, Wizard]
  keywords: [Cycling, Flash, Wizardcycling]
  sets: [FUT]

Verdeloth the Ancient:
  fr: Verdeloss l'ancien
  ja: 古木のヴァーデロス
  cost: "{4}{G}{G}"
  types: [Creature]
  subtypes: [Treefolk]
  keywords: [Kicker]
  sets: [INV]

Vexing Scuttler:
  fr: Coursier vexatoire
  ja: 厄介な船沈め
  cost: "{8}"
  types: [Creature]
  subtypes: [Eldrazi, Crab]
  keywords: [Emerge]
  sets: [EMN]
  identity: U

Vial Smasher the Fierce:
  fr: Casse-fiole la redoutable
  ja: 激情の薬瓶砕き
  cost: "{1}{B}{R}"
  types: [Creature]
  subtypes: [Goblin, Berserker]
  keywords: [Partner]
  sets: [C16]

Vigean Graftmage:
  fr: Greffemage vigéen
  ja: ヴィグの移植術師
  cost: "{2}{U}"
  types: [Creature]
  subtypes: [Vedalken, Wizard, Mutant]
  keywords: [Graft]
  sets: [DIS]

Viscera Seer:
  fr: Voyant de viscères
  ja: 臓物の予見者
  cost: "{B}"
  types: [Creature]
  subtypes: [Vampire, Wizard]
  keywords: [Scry]

Vizier of Many Faces:
  fr: Vizir aux nombreux visages
  ja: 多面相の侍臣
  cost: "{2}{U}{U}"
  types: [Creature]
  subtypes: [Shapeshifter, Cleric]
  keywords: [Embalm]
  sets: [AKH]

Voice of Victory:
  fr: Voix de la victoire
  ja: 勝利の楽士
  cost: "{1}{W}"
  types: [Creature]
  subtypes: [Human, Bard]
  keywords: [Mobilize]
  sets: [TDM]

Voidmage Prodigy:
  fr: Prodige videmage
  ja: 非凡な虚空魔道士
  cost: "{U}{U}"
  types: [Creature]
  subtypes: [Human, Wizard]
  keywords: [Morph]
  sets: [ONS]

Voldaren Thrillseeker:
  fr: Amatrice de sensations fortes voldaren
  ja: ヴォルダーレンの興奮探し
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Vampire, Warrior]
  keywords: [Backup]
  sets: [MOM]

Walk the Aeons:
  fr: Au travers des éons
  ja: 永劫での歩み
  cost: "{4}{U}{U}"
  types: [Sorcery]
  keywords: [Buyback]

Wall of Fire:
  fr: Mur de feu
  ja: 炎の壁
  cost: "{1}{R}{R}"
  types: [Creature]
  subtypes: [Wall]
  keywords: [Defender]
  sets: [LEA]

Wall of Wood:
  fr: Mur de bois
  ja: 木の壁
  cost: "{G}"
  types: [Creature]
  subtypes: [Wall]
  keywords: [Defender]
  sets: [LEA]

Warden of the Grove:
  fr: Gardien du bosquet
  ja: 木立の守部
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Hydra]
  keywords: [Endure]

Wash Away:
  fr: Emporter
  ja: 洗い落とし
  cost: "{U}"
  types: [Instant]
  keywords: [Cleave]
  sets: [VOW]

Waterfall Aerialist:
  fr: Voltigeur des cascades
  ja: 滝の曲芸師
  cost: "{3}{U}"
  types: [Creature]
  subtypes: [Djinn, Wizard]
  keywords: [Flying, Ward]
  sets: [STX]

Waxing Moon:
  fr: Lune croissante
  ja: 満ちゆく月
  cost: "{1}{G}"
  types: [Instant]
  keywords: [Transform]

Wayward Swordtooth:
  fr: Crocs-de-sabre rétif
  ja: むら気な長剣歯
  cost: "{2}{G}"
  types: [Creature]
  subtypes: [Dinosaur]
  keywords: [Ascend]
  sets: [RIX]

Weftstalker Ardent:
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Drix, Artificer]
  keywords: [Warp]
  sets: [EOE]

Werewolf Pack Leader:
  fr: Chef de meute de loups-garous
  ja: 群れ率いの人狼
  cost: "{G}{G}"
  types: [Creature]
  subtypes: [Human, Werewolf]
  keywords: [Pack tactics]

Whir of Invention:
  fr: Ronronnement de l'inventivité
  ja: 発明品の唸り
  cost: "{X}{U}{U}{U}"
  types: [Instant]
  keywords: [Improvise]
  sets: [AER]

Whirlwind Technique:
  fr: Technique du tourbillon
  ja: 旋風術
  cost: "{4}{U}{U}"
  types: [Instant]
  subtypes: [Lesson]
  keywords: [Airbend]

Whiskervale Forerunner:
  fr: Précurseur de Val-Moustache
  ja: 髭谷の先駆け
  cost: "{3}{W}"
  types: [Creature]
  subtypes: [Mouse, Bard]
  keywords: [Valiant]

Whispers of the Muse:
  fr: Chuchotements de la muse
  ja: ミューズの囁き
  cost: "{U}"
  types: [Instant]
  keywords: [Buyback]
  sets: [TMP]

White Knight:
  fr: Chevalier blanc
  ja: 白騎士
  cost: "{W}{W}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [First strike, Protection]
  sets: [LEA]

White Mage's Staff:
  fr: Bâton du mage blanc
  ja: "「白魔術士」の杖"
  cost: "{1}{W}"
  types: [Artifact]
  subtypes: [Equipment]
  keywords: [Equip, Job select]
  sets: [FIN]

Wibbly-wobbly, Timey-wimey:
  fr: Méli-mélo spatio-temporel
  ja: 不定的時間的
  cost: "{1}{U}"
  types: [Sorcery]
  keywords: [Time Travel]

Windbrisk Heights:
  fr: Hauts de Ventabrupt
  ja: 風立ての高地
  types: [Land]
  keywords: [Hideaway]
  sets: [LRW]
  colors: ""
  identity: W

Winternight Stories:
  fr: Contes de nuit d'hiver
  ja: 冬夜の物語
  cost: "{2}{U}"
  types: [Sorcery]
  keywords: [Harmonize]
  sets: [TDM]

Withering Curse:
  fr: Malédiction flétrisseuse
  ja: 萎縮の呪い
  cost: "{1}{B}{B}"
  types: [Sorcery]
  keywords: [Infusion]

Witty Roastmaster:
  fr: Grilleur de soirée fanfaron
  ja: 機知ある怨怒取り
  cost: "{2}{R}"
  types: [Creature]
  subtypes: [Devil, Citizen]
  keywords: [Alliance]

World at War:
  fr: Un monde en guerre
  ja: 世界大戦
  cost: "{3}{R}{R}"
  types: [Sorcery]
  keywords: [Rebound]
  sets: [ROE]

Worldwalker Helm:
  fr: Heaume du marche-monde
  ja: 世界歩きの兜
  cost: "{2}{U}"
  types: [Artifact]
  keywords: [Explore]

Yavimaya Dryad:
  fr: Dryade de la Yavimaya
  ja: ヤヴィマヤのドライアド
  cost: "{1}{G}{G}"
  types: [Creature]
  subtypes: [Dryad]
  keywords: [Forestwalk]

Yavimaya Steelcrusher:
  fr: Écrabouilleur d'acier de la Yavimaya
  ja: ヤヴィマヤの鋼潰し
  cost: "{1}{R}"
  types: [Creature]
  subtypes: [Ape, Warrior]
  keywords: [Enlist]
  sets: [DMU]

Young Wolf:
  fr: Louveteau
  ja: 若き狼
  cost: "{G}"
  types: [Creature]
  subtypes: [Wolf]
  keywords: [Undying]
  sets: [DKA]

Yuan-Ti Malison:
  fr: Malison yuan-ti
  ja: ユアンティの呪われし者
  cost: "{1}{U}"
  types: [Creature]
  subtypes: [Snake, Rogue]
  keywords: [Venture into the dungeon]

Zegana, Utopian Speaker:
  fr: Zegana, oratrice utopiste
  ja: 楽園党の議長、ゼガーナ
  cost: "{2}{G}{U}"
  types: [Creature]
  subtypes: [Merfolk, Wizard]
  keywords: [Adapt]

Zhalfirin Commander:
  fr: Commandant zhalfirín
  ja: ザルファーの指揮官
  cost: "{2}{W}"
  types: [Creature]
  subtypes: [Human, Knight]
  keywords: [Flanking]
  sets: [MIR]

Zirda, the Dawnwaker:
  fr: Zirda, éveilleur de l'aube
  ja: 黎明起こし、ザーダ
  cost: "{1}{R/W}{R/W}"
  types: [Creature]
  subtypes: [Elemental, Fox]
  keywords: [Companion]
  sets: [IKO]

Zombie Musher:
  fr: Zombie liquéfieur
  ja: ゾンビの犬ぞり乗り
  cost: "{3}{B}"
  types: [Creature]
  subtypes: [Zombie]
  keywords: [Landwalk]
