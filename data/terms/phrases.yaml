# Phrases that recur on cards.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

add-mana:
  kind: Phrase
  rules: [106.4]
  en: [{text: add, evidence: rule 106.4}]
  fr: [{text: ajouter, evidence: card Secret Tunnel}]
  ja: [{text: 加える, reading: くわえる, evidence: card Secret Tunnel}]
  definition:
    en: To put mana into your mana pool.
    fr: Mettre du mana dans votre réserve.
    ja: あなたのマナ・プールにマナを入れること。

as-long-as:
  kind: Phrase
  rules: [611.2b]
  en: [{text: as long as, evidence: rule 611.2b}]
  fr: [{text: tant que, evidence: card Bloodghast}]
  ja:
    - {text: かぎり, reading: かぎり, evidence: card Bloodghast}
    - {text: 限り, reading: かぎり, evidence: card Warbringer}
  definition:
    en: Wording that makes an effect last only while a condition holds.
    fr: Une formule qui ne fait durer un effet que le temps où une condition est remplie.
    ja: 条件が満たされている間だけ効果を続かせる表現。

at-random:
  kind: Phrase
  rules: [701.9b]
  en: [{text: at random, evidence: rule 103.2d}]
  fr: [{text: au hasard, evidence: card Whispers of Emrakul}]
  ja: [{text: 無作為に, reading: むさくいに, evidence: card Whispers of Emrakul}]
  definition:
    en: By chance, with nobody deciding.
    fr: Par tirage aléatoire, sans que personne décide.
    ja: 誰の意思にもよらず、偶然で決めること。

at-the-beginning-of:
  kind: Phrase
  rules: [603.2b]
  en: [{text: at the beginning of, evidence: rule 603.2b}]
  fr: [{text: au début de, evidence: card Broodheart Engine}]
  ja: [{text: 開始時に, reading: かいしじに, evidence: card Broodheart Engine}]
  definition:
    en: Wording for an ability that triggers as the stated phase or step starts.
    fr: La formule d'une capacité qui se déclenche quand la phase ou l'étape indiquée commence.
    ja: 示されたフェイズやステップが始まると誘発する能力の表現。

cant-be-blocked:
  kind: Phrase
  rules: [509.1b]
  en:
    - {text: can't be blocked, evidence: rule 509.1b}
    - {text: unblockable, status: outdated, evidence: glossary 2026-08-07}
  fr:
    - {text: ne peut pas être bloqué, evidence: card Secret Tunnel}
    - {text: imblocable, status: outdated, evidence: card Latch Seeker}
  ja: [{text: ブロックされない, reading: ぶろっくされない, evidence: glossary 2026-01-16}]
  definition:
    en: Wording that forbids declaring any creature to stop this attack.
    fr: Une formule qui interdit de déclarer une créature pour arrêter cette attaque.
    ja: その攻撃を止めるクリーチャーの指定を禁じる表現。

choose:
  kind: Phrase
  rules: [608.2d]
  en: [{text: choose, evidence: glossary 2026-08-07}]
  fr: [{text: choisir, evidence: card Bumi Bash}]
  ja: [{text: 選ぶ, reading: えらぶ, evidence: card Bumi Bash}]
  definition:
    en: To make a selection that the text asks for. This word alone does not target.
    fr: Faire une sélection que le texte demande. Ce mot à lui seul ne cible pas.
    ja: 文章の求めに応じて決めること。この語だけでは対象を取らない。

deal-damage:
  kind: Phrase
  rules: [120.1]
  en: [{text: deal damage, evidence: rule 120.1}]
  fr: [{text: infliger des blessures, evidence: card Exalted Angel}]
  ja: [{text: ダメージを与える, reading: だめーじをあたえる, evidence: card Exalted Angel}]
  definition:
    en: To harm a player, creature, planeswalker or battle by a stated amount.
    fr: Nuire à un joueur, une créature, un planeswalker ou une bataille à hauteur d'une quantité donnée.
    ja: プレイヤー、クリーチャー、プレインズウォーカー、バトルを、示された点数だけ傷つけること。

die:
  kind: Phrase
  core: true
  rules: [700.4]
  en: [{text: die, evidence: glossary 2026-08-07}]
  fr: [{text: mourir, evidence: card Grasping Longneck}]
  ja:
    - {text: 死亡する, reading: しぼうする, evidence: card Grasping Longneck}
    - {text: 死亡, reading: しぼう, evidence: glossary 2026-01-16}
  definition:
    en: To go from the battlefield to a graveyard.
    fr: Passer du champ de bataille à un cimetière.
    ja: 戦場から墓地へ移ること。

enchanted-creature:
  kind: Phrase
  rules: [303.4m]
  en: [{text: enchanted creature, evidence: rule 111.10j}]
  fr: [{text: créature enchantée, evidence: card The Sound of Drums}]
  ja:
    - {text: エンチャントしているクリーチャー, reading: えんちゃんとしているくりーちゃー, evidence: card The Sound of Drums}
    - {text: エンチャントされているクリーチャー, reading: えんちゃんとされているくりーちゃー, evidence: card Dead Weight}
  definition:
    en: On an Aura, the creature to which it is attached.
    fr: Sur une aura, la créature à laquelle elle est attachée.
    ja: オーラの文中で、それがついているクリーチャーを指す。

enter:
  kind: Phrase
  core: true
  rules: [403.3, 603.6a]
  en:
    - {text: enter, evidence: glossary 2026-08-07}
    - {text: enter the battlefield, evidence: glossary 2026-08-07}
    - {text: come into play, status: outdated, evidence: card Wildfield Borderpost}
  fr:
    - {text: arriver, evidence: card Wind-Scarred Crag}
    - {text: arriver sur le champ de bataille, evidence: card Savage Lands}
    - {text: arriver en jeu, status: outdated, evidence: card Rupture Spire}
  ja:
    - {text: 戦場に出る, reading: せんじょうにでる, evidence: glossary 2026-01-16}
    - {text: 出る, reading: でる, evidence: glossary 2026-01-16}
    - {text: 場に出る, reading: ばにでる, status: outdated, evidence: card Wind-Scarred Crag}
  definition:
    en: To arrive on the battlefield as a new permanent.
    fr: Apparaître sur le champ de bataille en tant que nouveau permanent.
    ja: 新しいパーマネントとして戦場に現れること。

equipped-creature:
  kind: Phrase
  rules: [301.5a]
  en: [{text: equipped creature, evidence: rule 301.5a}]
  fr: [{text: créature équipée, evidence: card Magitek Scythe}]
  ja: [{text: 装備しているクリーチャー, reading: そうびしているくりーちゃー, evidence: card Magitek Scythe}]
  definition:
    en: On an Equipment, the creature that is carrying it.
    fr: Sur un équipement, la créature qui le porte.
    ja: 装備品の文中で、それを身につけているクリーチャーを指す。

gain-control:
  kind: Phrase
  rules: [613.1b]
  en: [{text: gain control, evidence: rule 110.2b}]
  fr: [{text: acquérir le contrôle, evidence: card Invoke the Winds}]
  ja: [{text: コントロールを得る, reading: こんとろーるをえる, evidence: card Invoke the Winds}]
  definition:
    en: To take over an object as its controller; its owner stays the same.
    fr: Prendre en charge un objet en tant que contrôleur ; son propriétaire reste le même.
    ja: オブジェクトのコントローラーになること。オーナーは変わらない。

gain-life:
  kind: Phrase
  rules: [119.3]
  en: [{text: gain life, evidence: rule 119.3}]
  fr: [{text: gagner des points de vie, evidence: card Drogskol Reaver}]
  ja: [{text: ライフを得る, reading: らいふをえる, evidence: card Rampaging Ferocidon}]
  definition:
    en: To have your life total go up.
    fr: Voir votre total de points de vie augmenter.
    ja: あなたのライフ総量が増えること。

leave-the-battlefield:
  kind: Phrase
  rules: [603.6c]
  en:
    - {text: leave the battlefield, evidence: glossary 2026-08-07}
    - {text: leave play, status: outdated, evidence: card Kathari Bomber}
  fr:
    - {text: quitter le champ de bataille, evidence: card Unidentified Hovership}
    - {text: quitter le jeu, status: outdated, evidence: card Gaea's Liege}
  ja:
    - {text: 戦場を離れる, reading: せんじょうをはなれる, evidence: glossary 2026-01-16}
    - {text: 場を離れる, reading: ばをはなれる, status: outdated, evidence: card Unidentified Hovership}
  definition:
    en: To go from the battlefield to any other zone.
    fr: Aller du champ de bataille à n'importe quelle autre zone.
    ja: 戦場から他のいずれかの領域へ移ること。

look-at:
  kind: Phrase
  rules: [701.20e]
  en: [{text: look at, evidence: rule 701.20e}]
  fr: [{text: regarder, evidence: card Found Footage}]
  ja: [{text: 見る, reading: みる, evidence: card Found Footage}]
  definition:
    en: To see a card privately, without showing it to the other players.
    fr: Voir une carte en privé, sans la montrer aux autres joueurs.
    ja: 他のプレイヤーには示さず、自分だけでカードを確認すること。

lose-life:
  kind: Phrase
  rules: [119.3]
  en: [{text: lose life, evidence: rule 119.3}]
  fr: [{text: perdre des points de vie, evidence: card Wax-Wane Witness}]
  ja: [{text: ライフを失う, reading: らいふをうしなう, evidence: card Marina Vendrell's Grimoire}]
  definition:
    en: To have your life total go down, whether through damage, a payment or an effect.
    fr: Voir votre total de points de vie baisser, que ce soit par des blessures, un paiement ou un effet.
    ja: ダメージ、支払い、効果のいずれかによって、あなたのライフ総量が減ること。

noncreature:
  kind: Phrase
  rules: [302]
  en: [{text: noncreature, evidence: rule 115.4}]
  fr: [{text: non-créature, evidence: card Negate}]
  ja: [{text: クリーチャーでない, reading: くりーちゃーでない, evidence: card Negate}]
  definition:
    en: Not a creature. An artifact creature, for example, does not qualify.
    fr: Qui n'est pas une créature. Une créature-artefact, par exemple, ne convient pas.
    ja: クリーチャーではないこと。たとえばアーティファクト・クリーチャーは該当しない。

nonland:
  kind: Phrase
  rules: [305]
  en: [{text: nonland, evidence: rule 204.1}]
  fr: [{text: non-terrain, evidence: card Drag to the Roots}]
  ja: [{text: 土地でない, reading: とちでない, evidence: card Drag to the Roots}]
  definition:
    en: Not a land, whatever else it may be.
    fr: Qui n'est pas un terrain, quoi qu'il soit par ailleurs.
    ja: 他に何であるかを問わず、土地ではないこと。

nontoken:
  kind: Phrase
  rules: [111]
  en: [{text: nontoken, evidence: rule 110.3}]
  fr: [{text: non-jeton, evidence: card Hour of Reckoning}]
  ja: [{text: トークンでない, reading: とーくんでない, evidence: card Hour of Reckoning}]
  definition:
    en: Not a token, and so normally an actual card.
    fr: Qui n'est pas un jeton, et donc normalement une vraie carte.
    ja: トークンではないこと。つまり通常は実際のカードである。

return:
  kind: Phrase
  rules: [400.7]
  en: [{text: return, evidence: rule 113.6m}]
  fr: [{text: renvoyer, evidence: card Bounce Off}]
  ja: [{text: 戻す, reading: もどす, evidence: card Bounce Off}]
  definition:
    en: To send an object to the stated zone, where it counts as new.
    fr: Envoyer un objet dans la zone indiquée, où il compte comme nouveau.
    ja: オブジェクトを示された領域へ送ること。そこでは新しいものとして扱われる。

this-turn:
  kind: Phrase
  rules: [500]
  en: [{text: this turn, evidence: rule 101.2}]
  fr:
    - {text: ce tour-ci, evidence: card Enter the Enigma}
    - {text: ce tour, evidence: card Enter the Enigma}
  ja: [{text: このターン, reading: このたーん, evidence: card Enter the Enigma}]
  definition:
    en: Within the current turn. An effect so worded ends in the cleanup step.
    fr: Dans le tour en cours. Un effet ainsi formulé cesse à l'étape de nettoyage.
    ja: 現在のターン中。こう書かれた効果はクリンナップ・ステップに終わる。

until-end-of-turn:
  kind: Phrase
  rules: [514.2]
  en: [{text: until end of turn, evidence: rule 514.2}]
  fr: [{text: jusqu'à la fin du tour, evidence: card Cunning Maneuver}]
  ja: [{text: ターン終了時まで, reading: たーんしゅうりょうじまで, evidence: card Cunning Maneuver}]
  definition:
    en: A duration that runs through the end step and expires in the cleanup step.
    fr: Une durée qui couvre l'étape de fin et expire à l'étape de nettoyage.
    ja: 終了ステップの間も続き、クリンナップ・ステップに切れる期間。

until-your-next-turn:
  kind: Phrase
  rules: [611.2a]
  en: [{text: until your next turn, evidence: card Mouth of the Storm}]
  fr: [{text: jusqu'à votre prochain tour, evidence: card Gideon of the Trials}]
  ja:
    - {text: 次のあなたのターンまで, reading: つぎのあなたのたーんまで, evidence: card Grand Master of Flowers}
    - {text: あなたの次のターンまで, reading: あなたのつぎのたーんまで, evidence: card Conjurer's Ban}
  definition:
    en: A duration that expires as your following turn begins, before you untap.
    fr: Une durée qui expire dès que votre tour suivant commence, avant que vous dégagiez.
    ja: あなたのターンが次に始まった瞬間、アンタップの前に切れる期間。

up-to:
  kind: Phrase
  rules: [115.6]
  en: [{text: up to, evidence: rule 103.2d}]
  fr: [{text: jusqu'à, evidence: card Baseball Bat}]
  ja: [{text: 最大, reading: さいだい, evidence: card Baseball Bat}]
  definition:
    en: Any number from zero to the stated limit.
    fr: N'importe quel nombre entre zéro et la limite indiquée.
    ja: ゼロから示された上限までの好きな数。

whenever:
  kind: Phrase
  rules: [603.1]
  en: [{text: whenever, evidence: rule 603.1}]
  fr: [{text: à chaque fois que, evidence: card Rangers' Refueler}]
  ja: [{text: たび, reading: たび, evidence: card Rangers' Refueler}]
  definition:
    en: A word that opens a triggered ability, which goes off each time its event happens.
    fr: Un mot qui ouvre une capacité déclenchée, laquelle agit à chaque occurrence de son événement.
    ja: 誘発型能力を示す語。そのイベントが起こるごとに働く。

you-control:
  kind: Phrase
  rules: [109.5, 108.4]
  en: [{text: you control, evidence: rule 106.5}]
  fr: [{text: vous contrôlez, evidence: card Salvation Engine}]
  ja: [{text: あなたがコントロール, reading: あなたがこんとろーる, evidence: card Salvation Engine}]
  definition:
    en: Wording that covers only what is on your side at present, whoever its owner is.
    fr: Une formule qui ne couvre que ce qui est actuellement de votre côté, quel qu'en soit le propriétaire.
    ja: オーナーが誰かを問わず、現在あなたの側にあるものだけを指す表現。
