# Model-written, unofficial explanations of chapter 1. Rule numbers are those of 2026-08-07.

100.2a:
  en: A constructed deck needs at least 60 cards, with at most four of each name, except basic lands.
  fr: Un deck construit demande au moins 60 cartes, avec au plus quatre de chaque nom, sauf les terrains de base.
  ja: 構築のデッキはカード60枚以上で、基本土地を除き、同じ名前は４枚までである。

100.2b:
  en: A limited deck needs at least 40 cards, and may include every duplicate that you got.
  fr: Un deck limité demande au moins 40 cartes, et peut contenir tous les doublons obtenus.
  ja: リミテッドのデッキはカード40枚以上で、入手したものは何枚重複してもよい。

100.4a:
  en: A constructed sideboard has at most 15 cards. They count toward the limit of four per name.
  fr: En construit, la réserve a au plus 15 cartes. Elles comptent dans la limite de quatre par nom.
  ja: 構築のサイドボードはカード15枚までである。同名４枚の上限にも数える。

101.1:
  en: A card overrides a rule that it contradicts. No card can stop you from conceding.
  fr: Une carte l'emporte sur une règle qu'elle contredit. Aucune carte ne vous empêche de concéder.
  ja: カードは、矛盾するルールに優先する。ただし、どのカードも投了を禁じることはできない。

101.2:
  en: When an effect forbids something, that prevails over whatever allows or orders it.
  fr: Quand un effet interdit quelque chose, cela l'emporte sur tout ce qui le permet ou l'ordonne.
  ja: 効果による禁止は、どんな許可や指示よりも優先される。

101.3:
  en: Do what is possible and ignore what is not.
  fr: Faites ce qui est possible et ignorez le reste.
  ja: 可能な部分だけを行い、不可能な部分は無視する。

101.4:
  en: For simultaneous choices, the active player decides first, then the others in turn order. Everything then happens together.
  fr: Pour des choix simultanés, le joueur actif décide d'abord, puis les autres dans l'ordre du tour. Tout se produit ensuite en même temps.
  ja: 同時の選択は、アクティブ・プレイヤーからターン順に行う。その後、すべてを同時に実行する。

103.3:
  en: You shuffle your deck before starting, and opponents may shuffle or cut it too.
  fr: Vous mélangez votre deck avant de commencer, et les adversaires peuvent aussi le mélanger ou le couper.
  ja: 開始前に自分のデッキを切り直す。対戦相手もそれを切り直したりカットしたりしてよい。

103.4:
  en: You start at 20 life, except in some variants.
  fr: Vous commencez à 20 points de vie, sauf dans certaines variantes.
  ja: 一部の変種ルールを除き、ライフは20点で始まる。

103.4c:
  en: In the variant built around a commander and 100 cards, you start at 40 life.
  fr: Dans la variante qui se joue avec un commandant et 100 cartes, vous commencez à 40 points de vie.
  ja: 統率者とカード100枚で遊ぶ変種ルールでは、ライフは40点で始まる。

103.5:
  en: You normally start with seven cards. To mulligan, shuffle them into your library and draw as many again, then put a card on the bottom for each mulligan taken. You may repeat this until you keep or have none left.
  fr: Vous commencez normalement avec sept cartes. Pour un mulligan, mélangez-les dans votre bibliothèque et piochez-en autant, puis mettez une carte au-dessous par mulligan effectué. Vous pouvez recommencer jusqu'à ce que vous gardiez ou qu'il ne vous en reste aucune.
  ja: 通常はカード７枚で始める。マリガンでは、それらをライブラリーに加えて切り直し、同じ枚数を引いてから、マリガンの回数と同じ枚数のカードを一番下に置く。キープするか残りがなくなるまで繰り返せる。

103.5c:
  en: In multiplayer and Brawl, your first mulligan is free.
  fr: En multijoueur et en Brawl, votre premier mulligan est gratuit.
  ja: 多人数戦とブロールでは、最初のマリガンで枚数は減らない。

103.8a:
  en: With two players, whoever starts has no draw step on their first turn.
  fr: À deux joueurs, celui qui commence n'a pas d'étape de pioche à son premier tour.
  ja: プレイヤーが２人なら、先攻の最初のターンにドロー・ステップはない。

103.8c:
  en: In multiplayer, except Two-Headed Giant, even whoever starts gets their first draw step.
  fr: En multijoueur, sauf en Troll à deux têtes, même celui qui commence a sa première étape de pioche.
  ja: 双頭巨人戦以外の多人数戦では、先攻にも最初のドロー・ステップがある。

104.2a:
  en: With no opponent left, you win, even if an effect forbids it.
  fr: S'il ne reste aucun adversaire, vous gagnez, même si un effet l'interdit.
  ja: 対戦相手がいなくなれば、効果で禁じられていても勝利する。

104.3a:
  en: Conceding is always allowed, and you lose immediately.
  fr: Concéder est toujours permis, et vous perdez aussitôt.
  ja: 投了はいつでもでき、即座に敗北する。

104.3b:
  en: At 0 life or less, you lose before anyone gets priority.
  fr: À 0 point de vie ou moins, vous perdez avant que quiconque ait la priorité.
  ja: ライフが０点以下なら、誰かが優先権を得る前に敗北する。

104.3c:
  en: An empty library is not fatal. You lose only after having to draw a card that is not there.
  fr: Une bibliothèque vide n'est pas fatale. Vous ne perdez qu'après avoir dû piocher une carte qui manque.
  ja: ライブラリーが空なだけでは負けない。カードを引くべきときに足りなければ敗北する。

104.3d:
  en: With at least ten poison counters, you lose before anyone gets priority.
  fr: Avec au moins dix marqueurs « poison », vous perdez avant que quiconque ait la priorité.
  ja: 毒カウンターが10個以上なら、誰かが優先権を得る前に敗北する。

104.3f:
  en: If you win and lose at once, you lose.
  fr: Si vous gagnez et perdez en même temps, vous perdez.
  ja: 勝利と敗北が同時なら、敗北する。

104.4a:
  en: When everyone left loses together, there is no winner.
  fr: Quand tous ceux qui restent perdent ensemble, il n'y a pas de vainqueur.
  ja: 残る全員が同時に敗北すれば、勝者はいない。

104.4b:
  en: A loop that nobody can stop normally ends the game with no winner. A loop with an optional action does not.
  fr: Une boucle que nul ne peut arrêter termine normalement la partie sans vainqueur. Pas une boucle avec une action facultative.
  ja: 誰にも止められないループでは、通常、ゲームは勝者なしで終わる。任意の処理を含むループではそうならない。

105.1:
  en: The only colors are white, blue, black, red and green.
  fr: Les seules couleurs sont le blanc, le bleu, le noir, le rouge et le vert.
  ja: 色は白、青、黒、赤、緑だけである。

105.2:
  en: An object's colors come from its mana cost, a color indicator or a characteristic-defining ability. It may have none.
  fr: Les couleurs d'un objet viennent de son coût de mana, d'un indicateur de couleur ou d'une capacité de définition de caractéristique. Il peut n'en avoir aucune.
  ja: オブジェクトの色は、マナ・コスト、色指標、特性定義能力で決まる。何もないこともある。

105.4:
  en: When choosing a color, you cannot name colorless or multicolored.
  fr: En choisissant une couleur, vous ne pouvez pas nommer incolore ou multicolore.
  ja: 色を選ぶとき、無色や多色は選べない。

106.1b:
  en: Colorless is a type of mana, as is each color.
  fr: L'incolore est un type de mana, tout comme chaque couleur.
  ja: 各色と同様に、無色もマナのタイプである。

106.3:
  en: The source of mana is the spell that added it, or the source of the ability that did.
  fr: La source du mana est le sort qui l'a ajouté, ou la source de la capacité qui l'a fait.
  ja: マナの発生源は、それを加えた呪文か、それを加えた能力の発生源である。

106.4:
  en: Mana waits in your mana pool only until the current step or phase ends.
  fr: Le mana n'attend dans votre réserve que jusqu'à la fin de l'étape ou de la phase en cours.
  ja: マナがマナ・プールに残るのは、現在のステップやフェイズが終わるまでである。

106.5:
  en: If the type of mana to add is undefined, nothing is added.
  fr: Si le type du mana à ajouter est indéfini, rien n'est ajouté.
  ja: 加えるマナのタイプが未定義なら、何も加えない。

106.6:
  en: Mana can come with a spending restriction or a bonus. Its type stays the same.
  fr: Le mana peut s'accompagner d'une restriction d'usage ou d'un bonus. Son type reste le même.
  ja: マナには用途の制限や特典が付くことがある。そのタイプは変わらない。

107.1b:
  en: You cannot choose a negative number, but a value such as power can be negative. A negative result for an effect counts as 0, with exceptions such as setting that value.
  fr: Vous ne pouvez pas choisir un nombre négatif, mais une valeur comme la force peut être négative. Le résultat négatif d'un effet compte pour 0, sauf exceptions, par exemple s'il fixe cette valeur.
  ja: 負の数は選べないが、パワーなどの値は負になりうる。効果の結果が負になるなら、その値を設定する場合などの例外を除き、０とする。

107.2:
  en: An undeterminable number counts as 0.
  fr: Un nombre impossible à déterminer vaut 0.
  ja: 決定できない数は０とする。

107.3a:
  en: Unless the text defines it, you choose the X in a cost while casting or activating.
  fr: À moins que le texte ne le définisse, vous choisissez le X d'un coût au moment de lancer ou d'activer.
  ja: 文章で定義されていなければ、コストのＸは唱える際や起動する際に選ぶ。

107.3g:
  en: Outside the stack, {X} in a card's mana cost is 0.
  fr: Hors de la pile, {X} vaut 0 dans le coût de mana d'une carte.
  ja: スタック以外では、カードのマナ・コストの{X}は０である。

107.4c:
  en: Only colorless mana pays for {C}.
  fr: Seul le mana incolore paie {C}.
  ja: "{C}は無色マナでしか支払えない。"

107.4e:
  en: Pay either half of a hybrid symbol. It has all the colors shown, however you pay.
  fr: Payez l'une ou l'autre moitié d'un symbole hybride. Il a toutes les couleurs indiquées, quoi que vous payiez.
  ja: 混成シンボルはどちらか半分を支払う。支払い方によらず、示された色すべてを持つ。

107.4f:
  en: You may pay 2 life for a symbol such as {W/P}. It keeps its color.
  fr: Vous pouvez payer 2 points de vie pour un symbole comme {W/P}. Il garde sa couleur.
  ja: "{W/P}などのシンボルは２点のライフでも支払える。その色は変わらない。"

107.4h:
  en: "{S} needs mana from a snow source. Generic reductions do not lower it."
  fr: "{S} demande du mana d'une source neigeuse. Les réductions génériques ne le diminuent pas."
  ja: "{S}には氷雪の発生源からのマナが必要である。不特定の分を減らしても、これは減らない。"

107.5:
  en: To pay {T}, tap the permanent itself. It must be untapped.
  fr: Pour payer {T}, engagez le permanent lui-même. Il doit être dégagé.
  ja: "{T}を支払うには、そのパーマネント自身をタップする。アンタップ状態でなければならない。"

108.3:
  en: You are the owner of the cards that began in your deck, whoever they really belong to.
  fr: Vous êtes le propriétaire des cartes qui ont commencé dans votre deck, à qui qu'elles appartiennent vraiment.
  ja: 実際の持ち主によらず、開始時に自分のデッキにあったカードのオーナーは自分である。

108.4a:
  en: Off the battlefield and the stack a card has no controller, so its owner stands in.
  fr: "Hors du champ de bataille et de la pile, une carte n'a pas de contrôleur : son propriétaire en tient lieu."
  ja: 戦場とスタック以外のカードにはコントローラーがいないので、必要ならオーナーで代用する。

109.3:
  en: Characteristics are what describes an object itself, such as its name, cost, types and abilities.
  fr: "Les caractéristiques décrivent l'objet lui-même : son nom, son coût, ses types ou ses capacités, par exemple."
  ja: 特性とは、名前、コスト、タイプ、能力など、オブジェクトそのものを表す情報である。

109.5:
  en: On a card, “you” means whoever controls the object. In a triggered ability, it means whoever controlled the object at the moment of triggering.
  fr: Sur une carte, « vous » désigne celui qui contrôle l'objet. Dans une capacité déclenchée, c'est celui qui le contrôlait quand elle s'est déclenchée.
  ja: カードに書かれた「あなた」は、そのオブジェクトをコントロールする者を意味する。誘発型能力では、誘発した時点でコントロールしていた者である。

110.1:
  en: Cards and tokens are permanents only while they are on the battlefield.
  fr: Les cartes et les jetons sont des permanents tant qu'ils sont sur le champ de bataille, et seulement alors.
  ja: カードやトークンは、戦場にある間だけパーマネントである。

110.2:
  en: A permanent always has a controller, at first the player for whom it entered. Its owner is that of its card.
  fr: Un permanent a toujours un contrôleur, d'abord le joueur pour qui il est arrivé. Son propriétaire est celui de sa carte.
  ja: パーマネントには必ずコントローラーがいて、最初はそれが出た側のプレイヤーである。オーナーはカードのそれと同じである。

110.2b:
  en: Whoever takes control of a permanent spell gets the permanent, but the player who cast it remains its default controller.
  fr: Qui prend le contrôle d'un sort de permanent obtient le permanent, mais le joueur qui l'a lancé en reste le contrôleur par défaut.
  ja: パーマネント・呪文のコントロールを奪ったプレイヤーがそのパーマネントを得るが、本来のコントローラーは唱えたプレイヤーのままである。

110.4:
  en: Artifacts, battles, creatures, enchantments, lands and planeswalkers can be permanents. Instants and sorceries cannot.
  fr: Artefacts, batailles, créatures, enchantements, terrains et planeswalkers peuvent être des permanents. Pas les éphémères ni les rituels.
  ja: アーティファクト、バトル、クリーチャー、エンチャント、土地、プレインズウォーカーはパーマネントになれる。インスタントとソーサリーはなれない。

110.5:
  en: A permanent's status says whether it is tapped, flipped, face down or phased out.
  fr: Le statut d'un permanent dit s'il est engagé, inversé, face cachée ou hors phase.
  ja: パーマネントの位相は、タップ状態か、反転しているか、裏向きか、フェイズ・アウトしているかを表す。

110.5b:
  en: By default, a permanent enters untapped and face up.
  fr: Par défaut, un permanent arrive dégagé et face visible.
  ja: パーマネントは、原則としてアンタップ状態かつ表向きで出る。

111.1:
  en: A token is a permanent that an effect creates, with no card behind it.
  fr: Un jeton est un permanent créé par un effet, sans carte pour le représenter.
  ja: トークンは効果が生成するパーマネントで、カードでは表されない。

111.2:
  en: Whoever creates a token is its owner and its first controller.
  fr: Celui qui crée un jeton en est le propriétaire et le premier contrôleur.
  ja: トークンを生成した者が、そのオーナーであり、最初のコントローラーでもある。

111.3:
  en: A token has only the characteristics it was created with. They count as printed.
  fr: Un jeton n'a que les caractéristiques avec lesquelles il a été créé. Elles comptent comme imprimées.
  ja: トークンは生成時に定められた特性だけを持つ。それは印刷されたものと同様に扱う。

111.4:
  en: If no name is given, use the subtypes followed by “Token”.
  fr: Si aucun nom n'est donné, utilisez les sous-types avec le mot « jeton ».
  ja: 名前の指定がなければ、サブタイプに「トークン」を付けたものを使う。

111.5:
  en: A token that could not be on the battlefield, such as a copy of a sorcery card, is never created.
  fr: Un jeton qui ne pourrait pas être sur le champ de bataille, comme la copie d'une carte de rituel, n'est pas créé.
  ja: ソーサリー・カードのコピーなど、戦場に出られないトークンは生成されない。

111.6:
  en: A token is a permanent, but never a card.
  fr: Un jeton est un permanent, mais jamais une carte.
  ja: トークンはパーマネントだが、カードではない。

111.7:
  en: A token does go to its new zone, and triggers abilities on the way. State-based actions then remove it.
  fr: Un jeton atteint bien sa nouvelle zone, et déclenche des capacités au passage ; les actions basées sur l'état le font ensuite disparaître.
  ja: トークンも移動先の領域にいったん置かれ、能力を誘発させる。その後、状況起因処理で消滅する。

111.8:
  en: Once off the battlefield, a token goes nowhere else and never returns. It waits there to vanish.
  fr: Une fois sorti du champ de bataille, un jeton ne va plus nulle part et ne revient jamais. Il attend sur place de disparaître.
  ja: 戦場を離れたトークンは、もうどこへも動かず、戻ることもない。その場で消滅を待つ。

111.10a:
  en: Tap and sacrifice a Treasure, an artifact, for mana of any color.
  fr: Engagez et sacrifiez un Trésor, un artefact, pour un mana de n'importe quelle couleur.
  ja: 宝物はアーティファクトで、タップして生け贄に捧げると好きな色のマナが出る。

111.10b:
  en: A Food is an artifact. Pay {2}, tap it and sacrifice it to gain 3 life.
  fr: Une Nourriture est un artefact. Payez {2}, engagez-la et sacrifiez-la pour gagner 3 points de vie.
  ja: 食物はアーティファクトである。{2}を支払い、タップして生け贄に捧げると３点のライフを得る。

111.10f:
  en: A Clue is an artifact. Pay {2} and sacrifice it to draw a card.
  fr: Un Indice est un artefact. Payez {2} et sacrifiez-le pour piocher une carte.
  ja: 手掛かりはアーティファクトである。{2}を支払って生け贄に捧げるとカードを１枚引く。

111.12:
  en: Copying an object that does not exist creates no token, except through last known information.
  fr: Copier un objet qui n'existe pas ne crée aucun jeton, sauf via les dernières informations connues.
  ja: 最後の情報を使う場合を除き、存在しないオブジェクトをコピーしてもトークンは生成されない。

112.1b:
  en: A copy of a card counts as a spell once it has been cast, although no card stands behind it.
  fr: Une fois lancée, la copie d'une carte compte comme un sort, bien qu'aucune carte ne la représente.
  ja: カードのコピーも、唱えられれば、実物のカードがなくても呪文として扱われる。

112.2:
  en: Whoever puts a spell on the stack normally controls it. Its owner is that of the card; for a copy, it is whoever first controlled it.
  fr: Celui qui met un sort sur la pile le contrôle normalement. Son propriétaire est celui de la carte ; pour une copie, c'est celui qui l'a contrôlée en premier.
  ja: 呪文は通常、スタックに置いた者がコントロールする。オーナーはカードと同じで、コピーなら最初にコントロールした者である。

113.2c:
  en: An object can have many abilities, printed or granted, usually one to a paragraph. Two instances of the same one each work on their own.
  fr: Un objet peut avoir plusieurs capacités, imprimées ou reçues, d'ordinaire une par paragraphe. Deux exemplaires de la même agissent chacun de son côté.
  ja: オブジェクトは、印刷されたものも与えられたものも含めて複数の能力を持てる。通常は１段落が１つで、同じ能力が２つあればそれぞれ別に働く。

113.3a:
  en: The instructions that an instant or sorcery carries out as it resolves are its spell abilities.
  fr: Les instructions qu'un éphémère ou un rituel exécute en se résolvant sont ses capacités de sort.
  ja: インスタントやソーサリーが解決時に実行する指示を、呪文能力と呼ぶ。

113.3d:
  en: A static ability is never activated or triggered. It applies for the whole time that its object is in the right zone.
  fr: Une capacité statique ne s'active ni ne se déclenche. Elle s'applique aussi longtemps que son objet est dans la bonne zone.
  ja: 常在型能力は起動も誘発もしない。オブジェクトが所定の領域にある間、ずっと適用される。

113.6:
  en: By default, abilities work on the battlefield, or on the stack for instants and sorceries.
  fr: Par défaut, les capacités fonctionnent sur le champ de bataille, ou sur la pile pour les éphémères et les rituels.
  ja: 能力は原則として戦場で機能する。インスタントとソーサリーならスタックで機能する。

113.7a:
  en: Removing the source does not stop an ability that is already activated or triggered. If it needs details of the missing source, it uses the last that were known.
  fr: Éliminer la source n'arrête pas une capacité déjà activée ou déclenchée. S'il lui faut des détails sur la source disparue, elle prend les dernières informations connues.
  ja: すでに起動・誘発した能力は、発生源を除去しても止まらない。いなくなった発生源の情報が必要なら、最後の情報を使う。

113.8:
  en: Whoever activated an ability controls it. A triggered ability, if not delayed, goes to whoever controlled its source at that moment, or else to the owner.
  fr: Celui qui a activé une capacité la contrôle. Une capacité déclenchée, si elle n'est pas retardée, revient à qui contrôlait alors sa source, ou à défaut au propriétaire.
  ja: 能力は、起動した者がコントロールする。誘発型能力は、遅延するものを除き、その時点で発生源をコントロールしていた者、いなければオーナーのものになる。

113.9:
  en: To counter an ability, you need an effect that says so. Stopping spells is not enough.
  fr: Pour contrecarrer une capacité, il faut un effet qui le dise. Arrêter les sorts ne suffit pas.
  ja: 能力を打ち消すには、そう明記した効果が必要である。呪文を止めるものでは足りない。

113.10c:
  en: When one effect grants an ability and another takes it away, the later effect usually wins.
  fr: Quand un effet donne une capacité et qu'un autre la retire, l'effet le plus récent l'emporte d'ordinaire.
  ja: 能力を与える効果と失わせる効果が重なったら、原則として後の効果が優先される。

114.4:
  en: An emblem works from the command zone.
  fr: Un emblème agit depuis la zone de commandement.
  ja: 紋章は統率領域で機能する。

114.5:
  en: What affects cards or permanents does not affect emblems.
  fr: Ce qui affecte les cartes ou les permanents n'affecte pas les emblèmes.
  ja: カードやパーマネントに影響するものは、紋章には影響しない。

115.1b:
  en: An Aura has a target as a spell, but not as a permanent.
  fr: Une aura a une cible en tant que sort, mais pas en tant que permanent.
  ja: オーラは呪文の間は対象を取るが、パーマネントになれば取らない。

115.2:
  en: A target must be a permanent unless the text points to something else.
  fr: Une cible doit être un permanent, à moins que le texte ne désigne autre chose.
  ja: 文章が他のものを指していない限り、対象はパーマネントに限られる。

115.3:
  en: You can pick the same thing again only for a separate use of the word “target”.
  fr: Vous ne pouvez reprendre la même chose que pour un autre emploi du mot « cible ».
  ja: 同じものを再び選べるのは、「対象」という語が別に書かれている場合だけである。

115.4:
  en: “Any target” means a creature, player, planeswalker or battle.
  fr: « N'importe quelle cible » désigne une créature, un joueur, un planeswalker ou une bataille.
  ja: 種類の指定がない「対象」は、クリーチャー、プレイヤー、プレインズウォーカー、バトルのいずれかである。

115.5:
  en: No spell or ability can be its own target.
  fr: Aucun sort ni aucune capacité ne peut être sa propre cible.
  ja: 呪文や能力は、それ自身を対象にできない。

115.6:
  en: Some spells and abilities let you choose no target. They then count as untargeted.
  fr: Certains sorts et capacités permettent de ne choisir aucune cible. Ils comptent alors comme non ciblés.
  ja: 対象を選ばなくてよい呪文や能力もある。その場合、対象を取らないものとして扱う。

115.7a:
  en: A target can be changed only to a legal replacement; otherwise it stays. When told to change several, you change all or none.
  fr: Une cible ne peut être changée que pour un autre choix légal ; sinon, elle reste. S'il faut en changer plusieurs, vous les changez toutes ou aucune.
  ja: 対象は適正なものにしか変更できず、なければそのままである。複数を変更するよう指示されたら、すべて変更するか、何も変更しないかである。

115.7d:
  en: When choosing new targets, you may keep any, even if illegal. Those you change must be legal.
  fr: En choisissant de nouvelles cibles, vous pouvez en garder, même illégales. Celles que vous changez doivent être légales.
  ja: 新しい対象を選ぶとき、不適正でもそのままにできる。変更するものは適正でなければならない。

115.10a:
  en: Being chosen or affected is not being targeted. Something is a target only where the card, or the rule for its keyword, uses that very word.
  fr: Être choisi ou affecté n'est pas être ciblé. Il n'y a de cible que si la carte, ou la règle de son mot-clé, emploie ce terme même.
  ja: 選ばれたり影響を受けたりするだけでは、対象になったことにならない。カードやそのキーワードのルールに「対象」と書かれている場合だけが対象である。

116.2a:
  en: Playing a land is a special action, normally once on your own turn.
  fr: Jouer un terrain est une action spéciale, normalement une fois pendant votre tour.
  ja: 土地のプレイは特別な処理で、通常は自分のターンに１回である。

116.2b:
  en: With priority, you can turn a face-down creature face up as a special action, if something allows it.
  fr: Avec la priorité, vous pouvez retourner face visible une créature face cachée par une action spéciale, si quelque chose le permet.
  ja: 優先権があれば、認められている場合、特別な処理として裏向きのクリーチャーを表向きにできる。

116.3:
  en: You keep priority after a special action.
  fr: Vous gardez la priorité après une action spéciale.
  ja: 特別な処理の後も優先権は自分にある。

117.1a:
  en: An instant needs only priority. Other spells also need your main phase and an empty stack.
  fr: Un éphémère ne demande que la priorité. Les autres sorts demandent aussi votre phase principale et une pile vide.
  ja: インスタントに必要なのは優先権だけである。他の呪文は、さらに自分のメイン・フェイズでスタックが空でなければならない。

117.1b:
  en: By default, an activated ability needs only priority.
  fr: Par défaut, une capacité activée ne demande que la priorité.
  ja: 起動型能力に必要なのは、原則として優先権だけである。

117.2e:
  en: Nobody has priority while something resolves.
  fr: Personne n'a la priorité pendant que quelque chose se résout.
  ja: 解決中は誰にも優先権がない。

117.3a:
  en: In most steps and phases, the active player has priority first, after turn-based actions.
  fr: Dans la plupart des étapes et phases, le joueur actif a la priorité en premier, après les actions basées sur le tour.
  ja: 大半のステップやフェイズでは、ターン起因処理の後、アクティブ・プレイヤーが最初に優先権を得る。

117.3b:
  en: After the top of the stack resolves, priority returns to the active player.
  fr: Après que le haut de la pile s'est résolu, la priorité revient au joueur actif.
  ja: スタックの一番上を解決した後、優先権はアクティブ・プレイヤーに戻る。

117.3c:
  en: If you use priority to act, you keep it and may act again.
  fr: Si vous utilisez la priorité pour agir, vous la gardez et pouvez agir de nouveau.
  ja: 優先権を使って行動した後もそれを保持し、続けて行動できる。

117.3d:
  en: Passing gives priority to the next player. Announce any mana you have left.
  fr: Passer donne la priorité au joueur suivant. Annoncez le mana qui vous reste.
  ja: パスすると優先権は次のプレイヤーに移る。残っているマナは宣言する。

117.4:
  en: When everyone passes in a row, the top of the stack resolves. If there is nothing, the step or phase ends.
  fr: Quand tous passent à la suite, le haut de la pile se résout. S'il n'y a rien, l'étape ou la phase se termine.
  ja: 全員が続けてパスすると、スタックの一番上を解決する。何もなければステップやフェイズが終わる。

117.5:
  en: Before anyone gets priority, state-based actions happen, then triggered abilities go on the stack. Repeat as needed.
  fr: Avant que quiconque ait la priorité, les actions basées sur l'état ont lieu, puis les capacités déclenchées vont sur la pile. Répétez au besoin.
  ja: 誰かが優先権を得る前に、状況起因処理を行い、誘発型能力をスタックに置く。必要なだけ繰り返す。

117.7:
  en: A response goes on the stack above what it answers, and resolves before it.
  fr: Une réponse va sur la pile au-dessus de ce à quoi elle répond, et se résout avant.
  ja: 対応したものはスタックの上に置かれ、先に解決される。

118.3:
  en: A cost is paid in full or not at all.
  fr: Un coût se paie en entier ou pas du tout.
  ja: コストは一部だけを支払うことはできない。

118.5:
  en: Even a cost of {0} is paid only if you say so.
  fr: Même un coût de {0} n'est payé que si vous le dites.
  ja: "{0}のコストでも、宣言しなければ支払ったことにならない。"

118.6:
  en: "A missing mana cost is not {0}: it cannot be paid."
  fr: "Un coût de mana absent n'est pas {0} : il ne peut pas être payé."
  ja: マナ・コストがないことは{0}とは違い、支払えない。

118.7:
  en: Paying a reduced cost counts as paying the original.
  fr: Payer un coût réduit revient à payer celui d'origine.
  ja: 減ったコストを支払えば、元のものを支払ったことになる。

118.8:
  en: An additional cost is paid together with the normal cost.
  fr: Un coût supplémentaire se paie en même temps que le coût normal.
  ja: 追加コストは通常のコストと同時に支払う。

118.9:
  en: An alternative cost is paid in place of the mana cost and replaces nothing else. Casting a spell with its mana cost waived is an example.
  fr: Un coût alternatif se paie à la place du coût de mana et ne remplace rien d'autre. Lancer un sort en étant dispensé du coût de mana en est un exemple.
  ja: 代替コストはマナ・コストの代わりに支払うもので、他は置き換えない。マナ・コストなしで呪文を唱えることもその一種である。

118.9a:
  en: Alternative costs cannot be combined on a spell.
  fr: Les coûts alternatifs ne se cumulent pas sur un sort.
  ja: 同じ呪文に複数の代替コストは使えない。

118.9c:
  en: Using an alternative cost leaves the mana cost unchanged.
  fr: Utiliser un coût alternatif laisse le coût de mana inchangé.
  ja: 代替コストを使っても、マナ・コストは変わらない。

118.9d:
  en: Additional costs, increases and reductions still apply to an alternative cost.
  fr: Coûts supplémentaires, augmentations et réductions s'appliquent aussi à un coût alternatif.
  ja: 代替コストにも、追加コストや増減は適用される。

118.12:
  en: The action before “if you do” is a cost, paid while resolving. What counts is undertaking it, not its result.
  fr: L'action qui précède « si vous faites ainsi » est un coût, payé en résolvant. Ce qui compte est de l'entreprendre, pas son résultat.
  ja: 「そうしたなら」の前の処理は、解決中に支払うコストである。結果ではなく、実行に移したかを見る。

119.3:
  en: Gains and losses directly change your life total.
  fr: Les gains et les pertes modifient directement votre total de points de vie.
  ja: 得た分や失った分は、そのままライフ総量に反映される。

119.4:
  en: You cannot pay more life than you have. What you pay counts as lost.
  fr: Vous ne pouvez pas payer plus de points de vie que vous n'en avez. Ce que vous payez compte comme perdu.
  ja: 持っている量を超えるライフは支払えない。支払った分は失ったものとして扱う。

119.5:
  en: When your life total is set to a number, you gain or lose the difference.
  fr: Quand votre total de points de vie est fixé à un nombre, vous gagnez ou perdez la différence.
  ja: ライフ総量が特定の値になるとき、その差を得るか失う。

119.7:
  en: If you cannot gain life, an exchange that would give you more does not happen.
  fr: Si vous ne pouvez pas gagner de points de vie, un échange qui vous en donnerait plus n'a pas lieu.
  ja: ライフを得られないなら、それが増える交換は起こらない。

119.9:
  en: Gaining life triggers an ability separately for each source. Gaining 0 does not count.
  fr: Gagner des points de vie déclenche une capacité séparément pour chaque source. En gagner 0 ne compte pas.
  ja: ライフを得ることによる能力は、発生源ごとに誘発する。０点は数えない。

120.1:
  en: Only a player, creature, planeswalker or battle can take damage. The object that deals it is called its source.
  fr: Seuls un joueur, une créature, un planeswalker ou une bataille peuvent subir des blessures. L'objet qui les inflige en est la source.
  ja: ダメージを受けるのは、プレイヤー、クリーチャー、プレインズウォーカー、バトルだけである。与えた側のオブジェクトを発生源と呼ぶ。

120.2a:
  en: Combat damage is what attackers and blockers deal, by their power, in the step of that name.
  fr: Les blessures de combat sont celles qu'attaquants et bloqueurs infligent, selon leur force, pendant l'étape du même nom.
  ja: 戦闘ダメージとは、攻撃やブロックをしているクリーチャーが、戦闘ダメージ・ステップにパワーの分だけ与えるものである。

120.2b:
  en: Spells and abilities cause damage too, and name its source themselves.
  fr: Sorts et capacités causent aussi des blessures, et en désignent eux-mêmes la source.
  ja: 呪文や能力もダメージを生じさせ、その発生源は文章で指定される。

120.3a:
  en: Without infect, damage makes a player lose as much life.
  fr: Sans l'infection, les blessures font perdre autant de points de vie à un joueur.
  ja: 感染がなければ、プレイヤーはダメージと同じ点数のライフを失う。

120.3b:
  en: With infect, damage gives a player poison counters, with no loss of life.
  fr: Avec l'infection, les blessures donnent des marqueurs « poison » à un joueur, sans ôter de points de vie.
  ja: 感染によるダメージでは、プレイヤーはライフを失わず毒カウンターを得る。

120.3c:
  en: A planeswalker loses a loyalty counter per point of damage.
  fr: Un planeswalker perd un marqueur « loyauté » par blessure.
  ja: プレインズウォーカーは、ダメージの点数だけ忠誠カウンターを失う。

120.3d:
  en: With wither or infect, damage to a creature becomes -1/-1 counters.
  fr: Avec la flétrissure ou l'infection, les blessures sur une créature deviennent des marqueurs -1/-1.
  ja: 萎縮や感染によるクリーチャーへのダメージは、-1/-1カウンターになる。

120.3e:
  en: Ordinary damage is marked on a creature. It does not lower toughness.
  fr: Les blessures ordinaires sont marquées sur une créature. Elles ne réduisent pas l'endurance.
  ja: 通常のダメージはクリーチャーが負う。タフネスは減らない。

120.3f:
  en: With lifelink, gaining life is part of the damage itself.
  fr: Avec le lien de vie, le gain de points de vie fait partie des blessures elles-mêmes.
  ja: 絆魂でライフを得るのは、ダメージそのものの結果である。

120.3h:
  en: A battle loses a defense counter per point of damage.
  fr: Une bataille perd un marqueur « défense » par blessure.
  ja: バトルは、ダメージの点数だけ守備カウンターを失う。

120.4b:
  en: Damage is dealt after anything that prevents or replaces it has applied. Abilities waiting for it trigger then.
  fr: Les blessures sont infligées après application de ce qui les prévient ou les remplace. Les capacités qui les attendent se déclenchent alors.
  ja: ダメージは、軽減や置換を済ませてから与えられる。それを待つ能力はこの時点で誘発する。

120.5:
  en: Damage itself destroys nothing. State-based actions do that afterward.
  fr: Les blessures ne détruisent rien elles-mêmes. Les actions basées sur l'état le font ensuite.
  ja: ダメージ自体は何も破壊しない。その後の状況起因処理がそれを行う。

120.6:
  en: Damage on a creature accumulates until the cleanup step. It is lethal once the total is at least its toughness.
  fr: Les blessures d'une créature s'additionnent jusqu'à l'étape de nettoyage. Elles sont mortelles dès que leur total atteint son endurance.
  ja: クリーチャーのダメージはクリンナップ・ステップまで蓄積する。タフネスに達すれば致死量である。

120.7:
  en: "Damage comes from the object that deals it: that is its source."
  fr: "Les blessures viennent de l'objet qui les inflige : c'est leur source."
  ja: ダメージの発生源は、それを与えたオブジェクトである。

120.8:
  en: "Zero damage is no damage: there is nothing to trigger on, increase or redirect."
  fr: "Zéro blessure, ce n'est aucune blessure : rien à déclencher, à augmenter ni à rediriger."
  ja: ０点のダメージは、ダメージではない。誘発も起きず、増やすことも移し替えることもできない。

121.1:
  en: To draw, move your library's top card to your hand.
  fr: Pour piocher, mettez la carte du dessus de votre bibliothèque dans votre main.
  ja: 引くとは、ライブラリーの一番上のカードを手札に移すことである。

121.2:
  en: When you draw several cards, each is a separate event.
  fr: Quand vous piochez plusieurs cartes, chacune est un événement distinct.
  ja: 複数のカードを引くときは、それぞれが別のイベントである。

121.4:
  en: Trying to draw from an empty library makes you lose, before anyone gets priority.
  fr: Tenter de piocher dans une bibliothèque vide vous fait perdre, avant que quiconque ait la priorité.
  ja: 空のライブラリーから引こうとすると、誰かが優先権を得る前に敗北する。

121.5:
  en: Putting a card into your hand is not drawing it.
  fr: Mettre une carte dans votre main n'est pas la piocher.
  ja: カードを手札に加えることは、引くことではない。

122.1a:
  en: A counter such as +1/+1 or -1/-1 changes power and toughness by those amounts.
  fr: Un marqueur comme +1/+1 ou -1/-1 modifie d'autant la force et l'endurance.
  ja: +1/+1や-1/-1などのカウンターは、その分だけパワーとタフネスを変える。

122.1b:
  en: A keyword counter grants what it names, such as flying.
  fr: Un marqueur de mot-clé confère ce qu'il nomme, comme le vol.
  ja: キーワード・カウンターは、飛行など、それが示すものを与える。

122.1c:
  en: A shield counter is consumed to prevent damage or to stop an effect from destroying the permanent.
  fr: Un marqueur « bouclier » est consommé pour prévenir des blessures ou empêcher un effet de détruire le permanent.
  ja: 盾カウンターは、ダメージを軽減するか、効果がそのパーマネントを破壊するのを防いで消費される。

122.1d:
  en: Rather than untap, the permanent loses a stun counter.
  fr: Au lieu de se dégager, le permanent perd un marqueur « étourdissement ».
  ja: そのパーマネントは、アンタップする代わりに麻痺カウンターを１個失う。

122.1h:
  en: A permanent with a finality counter is exiled rather than going to the graveyard.
  fr: Un permanent avec un marqueur « fatalité » est exilé plutôt que d'aller au cimetière.
  ja: 最終カウンターのあるパーマネントは、墓地に行かず追放される。

122.2:
  en: Counters vanish when an object changes zones. That does not count as removing them.
  fr: Les marqueurs disparaissent quand un objet change de zone. Cela ne compte pas comme les retirer.
  ja: オブジェクトが領域を移ると、カウンターは消える。取り除いたことにはならない。

122.3:
  en: +1/+1 and -1/-1 counters on a permanent cancel in pairs.
  fr: Les marqueurs +1/+1 et -1/-1 d'un permanent s'annulent par paires.
  ja: パーマネント上の+1/+1と-1/-1のカウンターは、同数ずつ相殺される。

122.5:
  en: A counter moves only if it can both be removed and be placed.
  fr: Un marqueur n'est déplacé que s'il peut être à la fois retiré et placé.
  ja: カウンターは、取り除くことと置くことの両方が可能な場合にだけ移動する。

122.6:
  en: Counters that a permanent enters with count as put on it.
  fr: Les marqueurs avec lesquels un permanent arrive comptent comme mis sur lui.
  ja: パーマネントが出る際に持つカウンターも、置かれたものとして扱う。
