# Players' nicknames for cards, by the English name of the card or of its front face. The list is model-written.
# Only search reads it, and only for a card that is loaded. Omit a nickname that is a term or another card's name.
Abrupt Decay: {ja: [衰微]}
Ad Nauseam: {en: [Ad Naus]}
Aether Vial: {en: [Vial], fr: [Fiole], ja: [バイアル, 薬瓶]}
Ancestral Recall: {en: [A-Call], ja: [アンリコ]}
Armageddon: {en: [Geddon], ja: [ゲドン, ハルマゲ]}
Asmoranomardicadaistinaculdacar: {en: [Asmo], ja: [アスモ]}
Assassin's Trophy: {ja: [トロフィー]}
Baneslayer Angel: {en: [BSA, Walletslayer], ja: [悪斬]}
Birds of Paradise: {en: [BoP], ja: [バッパラ]}
Bitterblossom: {ja: [ビタブロ]}
Black Lotus: {ja: [ブラロ]}
Blood Moon: {ja: [ブラムン]}
Bloodbraid Elf: {en: [BBE], ja: [血編み]}
Blue Elemental Blast: {en: [BEB], ja: [青霊破]}
Brainstorm: {ja: [ブレスト]}
Cabal Therapy: {ja: [セラピー]}
Chalice of the Void: {en: [CotV], ja: [チャリス]}
Collected Company: {en: [CoCo], ja: [カンパニー]}
Counterspell: {ja: [カンスペ]}
Craterhoof Behemoth: {en: [Hoof]}
Crucible of Worlds: {ja: [るつぼ]}
Cryptic Command: {en: [Cryptic], ja: [青コマ, クリコマ]}
Cyclonic Rift: {en: [Cyc Rift]}
Dark Confidant: {en: [Bob], ja: [ボブ]}
Dark Ritual: {en: [Dark Rit], ja: [ダリチュー]}
Death's Shadow: {ja: [デスシャドウ]}
Deathrite Shaman: {en: [DRS], ja: [死儀礼]}
Delver of Secrets: {en: [Delver], ja: [デルバー]}
Demonic Tutor: {ja: [デモチュー]}
Detention Sphere: {en: [D-Sphere]}
Dig Through Time: {en: [DTT]}
Dockside Extortionist: {en: [Dockside], ja: [波止場]}
Dragon's Rage Channeler: {en: [DRC, Darcy]}
Elvish Spirit Guide: {en: [ESG]}
Emrakul, the Aeons Torn: {en: [Emmy, Flying Spaghetti Monster]}
Engineered Explosives: {ja: [爆薬]}
Enlightened Tutor: {en: [E-Tutor]}
Eternal Witness: {en: [E-Wit]}
Fable of the Mirror-Breaker: {ja: [寓話]}
Fact or Fiction: {en: [FoF]}
Field of the Dead: {en: [FotD]}
Flametongue Kavu: {en: [FTK]}
Force of Negation: {en: [FoN]}
Force of Will: {en: [FoW]}
Frost Titan: {en: [Frosty], ja: [青タイタン]}
Gaea's Cradle: {en: [Cradle], ja: [クレイドル]}
Gitaxian Probe: {en: [Git Probe], ja: [ギタ調]}
Giver of Runes: {en: [Stepmom]}
Goblin Guide: {ja: [ゴブガイ]}
Golgari Grave-Troll: {en: [GGT]}
Grave Titan: {en: [Grave Daddy], ja: [黒タイタン]}
Gray Merchant of Asphodel: {en: [Gary], ja: [ゲイリー, 灰色商人]}
Green Sun's Zenith: {en: [GSZ], ja: [緑頂点]}
Griselbrand: {en: [Griseldaddy, Grizzy], ja: [グリセル]}
Gurmag Angler: {en: [Zombie Fish]}
Hypnotic Specter: {en: [Hippie, Hyppie], fr: [Hypno], ja: [ヒッピー]}
Inferno Titan: {ja: [赤タイタン]}
Inquisition of Kozilek: {en: [IoK], ja: [コジ審]}
Isochron Scepter: {ja: [セプター]}
Jace Beleren: {en: [Baby Jace, Little Jace]}
Jace, Vryn's Prodigy: {en: [JVP, Flip Jace]}
Jace, the Mind Sculptor: {en: [JTMS, Big Jace], ja: [神ジェイス]}
Karn, the Great Creator: {en: [KGC]}
Kiki-Jiki, Mirror Breaker: {en: [Kiki], ja: [キキジキ]}
Knight of the Reliquary: {en: [KotR]}
Kolaghan's Command: {en: [K-Command], ja: [コラコマ]}
Krark-Clan Ironworks: {en: [KCI]}
Laboratory Maniac: {en: [Lab Man], ja: [ラボマニ]}
Library of Alexandria: {en: [LoA]}
Lightning Bolt: {en: [Bolt], ja: [ライボル]}
Lightning Greaves: {en: [Greaves], fr: [Jambières], ja: [すね当て]}
Lightning Helix: {en: [Helix], ja: [ヘリックス]}
Liliana of the Veil: {en: [LotV, Lili], ja: [ヴェリアナ]}
Liliana, the Last Hope: {ja: [ラスリリ]}
Lion's Eye Diamond: {en: [LED]}
Llanowar Elves: {ja: [ラノエル]}
Meddling Mage: {en: [Pikula]}
Monastery Swiftspear: {en: [Taylor Swiftspear, Swifty]}
Morphling: {en: [Superman], ja: [青い悪魔]}
Mother of Runes: {en: [Mom], fr: [Maman], ja: [ルーンママ]}
Mutavault: {ja: [ミュータ]}
Necropotence: {en: [Necro]}
Nevinyrral's Disk: {en: [Nev's Disk, Larry Niven's Disk], ja: [ネビ盤]}
Oblivion Ring: {en: [O-Ring], ja: [オーリング]}
Oblivion Stone: {en: [O-Stone]}
Oko, Thief of Crowns: {en: [Broko]}
Orcish Bowmasters: {en: [Bowmasters, OBM]}
Path to Exile: {en: [PtE], ja: [流刑]}
Pernicious Deed: {en: [Deed], ja: [ディード]}
Primeval Titan: {en: [Prime Time], ja: [緑タイタン]}
Prodigal Sorcerer: {en: [Tim]}
Psychatog: {en: [Tog, Dr. Teeth]}
Ragavan, Nimble Pilferer: {en: [Ragavan], ja: [ラガバン]}
Red Elemental Blast: {en: [REB], ja: [赤霊破]}
Rest in Peace: {en: [RiP]}
Restoration Angel: {en: [Resto]}
Rhystic Study: {en: [Rhystic], ja: [リス研]}
Sakura-Tribe Elder: {en: [Steve], ja: [サクエル]}
Scavenging Ooze: {en: [Scooze]}
Sensei's Divining Top: {en: [SDT, Divining Top], fr: [Toupie], ja: [独楽]}
Shadowmage Infiltrator: {en: [Finkel], ja: [フィンケル]}
Sheoldred, the Apocalypse: {en: [Shelly], ja: [黙示録シェオル]}
Show and Tell: {en: [SnT], ja: [ショーテル]}
Simian Spirit Guide: {en: [SSG]}
Skullclamp: {en: [Clamp]}
Smuggler's Copter: {en: [Looter Scooter], ja: [コプター]}
Snapcaster Mage: {en: [Snappy, Snapcaster], ja: [瞬唱]}
Sol Ring: {ja: [ソルリン]}
Solemn Simulacrum: {en: [Sad Robot, Jens], fr: [Robot triste]}
Sphinx's Revelation: {en: [Sphinx's Rev], ja: [スフィ啓]}
Stoneforge Mystic: {en: [SFM, Stoneforge], ja: [石鍛冶]}
Sun Titan: {ja: [白タイタン]}
Survival of the Fittest: {en: [SotF]}
Sword of Feast and Famine: {en: [SoFF]}
Sword of Fire and Ice: {en: [SoFI], ja: [火氷剣]}
Sword of Light and Shadow: {en: [SoLS], ja: [光影剣]}
Swords to Plowshares: {en: [StP, Plow], ja: [ソープロ, 剣鍬]}
Tarmogoyf: {en: [Goyf], fr: [Tarmo], ja: [タルモ]}
Teferi's Protection: {en: [T-Pro], ja: [テフェプロ]}
Teferi, Hero of Dominaria: {en: [T5feri, Big Teferi], ja: [5テフェ]}
Teferi, Time Raveler: {en: [T3feri, Threeferi, Baby Teferi], ja: [3テフェ]}
Thassa's Oracle: {en: [Thoracle]}
The Tabernacle at Pendrell Vale: {en: [Tabernacle], ja: [タバナクル]}
Thought-Knot Seer: {en: [TKS]}
Thragtusk: {en: [Swagtusk]}
Through the Breach: {en: [TTB]}
Tolarian Academy: {ja: [アカデミー]}
Treasure Cruise: {ja: [クルーズ]}
Trinisphere: {en: [3sphere, 3ball], ja: [三球]}
Tropical Island: {ja: [トロピー]}
True-Name Nemesis: {en: [TNN]}
Umezawa's Jitte: {en: [Jitte], ja: [十手]}
Underground Sea: {en: [USea], ja: [アンシー]}
Vampiric Tutor: {en: [Vamp Tutor], ja: [ヴァンチュー]}
Vendilion Clique: {en: [V-Clique], ja: [三人衆]}
Volcanic Island: {en: [Volc], ja: [ボルカ]}
Walking Ballista: {ja: [バリスタ]}
Wasteland: {ja: [不毛]}
Wrath of God: {en: [WoG], ja: [ラスゴ]}
Wrenn and Six: {en: [W6], ja: [レン6]}
Wurmcoil Engine: {en: [Wurmcoil], ja: [ワムコ]}
Yawgmoth's Bargain: {ja: [ヨグバ]}
Yawgmoth's Will: {en: [Yawgwin, Yawg Will], ja: [ヨグウィル]}
Young Pyromancer: {en: [Young Peezy], ja: [ヤンパイ]}
