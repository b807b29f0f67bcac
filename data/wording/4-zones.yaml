# Model-written, unofficial explanations of chapter 4. Rule numbers are those of 2026-08-07.

400.2:
  en: Libraries and hands are hidden zones, even when revealed. The others are public.
  fr: Les bibliothèques et les mains sont des zones cachées, même révélées. Les autres sont publiques.
  ja: ライブラリーと手札は、公開されていても非公開領域である。他は全員が見られる。

400.3:
  en: A card only ever goes to its owner's hand, library or graveyard, never someone else's.
  fr: Une carte va dans la main, la bibliothèque ou le cimetière de son propriétaire, jamais ceux d'un autre.
  ja: カードが行く手札、ライブラリー、墓地は、必ずオーナーのものである。

400.4a:
  en: Instants and sorceries cannot go to the battlefield; an attempt leaves the card where it was.
  fr: Éphémères et rituels ne peuvent pas atteindre le champ de bataille ; toute tentative laisse la carte où elle était.
  ja: インスタントやソーサリーは戦場に出られず、出そうとしてもカードは元の場所から動かない。

400.6:
  en: Before an object changes zones, replacement effects get to alter the move. If they conflict, its controller, or failing that its owner, chooses.
  fr: Avant qu'un objet change de zone, les effets de remplacement peuvent modifier le déplacement. S'ils se contredisent, son contrôleur choisit, ou à défaut son propriétaire.
  ja: オブジェクトが領域を移る前に、置換効果がその移動を変えうる。両立しない場合は、コントローラー（いなければオーナー）が選ぶ。

400.7:
  en: Changing zones makes an object a new one, cut off from all that applied to the old one, save for a few listed exceptions.
  fr: Changer de zone fait d'un objet un nouvel objet, coupé de tout ce qui concernait l'ancien, sauf quelques exceptions énumérées.
  ja: 領域を移ったオブジェクトは別のオブジェクトになり、いくつかの例外を除いて、以前の状態を何も保たない。

400.7a:
  en: A change made to a permanent spell, whether to its characteristics or its controller, carries over when it resolves.
  fr: Un changement apporté à un sort de permanent, qu'il touche ses caractéristiques ou son contrôleur, se prolonge quand il se résout.
  ja: パーマネント・呪文の特性やコントローラーへの変更は、解決後も続く。

400.7d:
  en: A permanent's abilities can see what was paid to cast it.
  fr: Les capacités d'un permanent peuvent savoir ce qui a été payé pour le lancer.
  ja: パーマネントの能力は、それを唱えるために何を支払ったかを参照できる。

400.7e:
  en: An ability triggered by a move can follow the card to its new zone, provided that is public.
  fr: Une capacité déclenchée par un déplacement peut suivre la carte dans sa nouvelle zone, pourvu qu'elle soit publique.
  ja: 移動によって誘発した能力は、行き先が公開領域なら、そこにあるカードを追いかけられる。

400.8:
  en: Exiling something that is already in exile leaves it where it is, yet still makes it a new object.
  fr: Exiler ce qui est déjà en exil le laisse sur place, mais en fait tout de même un nouvel objet.
  ja: すでに追放されているものをもう一度追放すると、場所は変わらないが、別のオブジェクトになる。

401.2:
  en: You may not look through or reorder a library, even yours.
  fr: Vous ne pouvez ni consulter ni réordonner une bibliothèque, même la vôtre.
  ja: 自分のものでも、ライブラリーを見たり並べ替えたりはできない。

401.4:
  en: When cards go to the same position in a library together, their owner orders them secretly.
  fr: Quand des cartes vont ensemble au même endroit d'une bibliothèque, leur propriétaire les ordonne en secret.
  ja: 複数のカードを同時にライブラリーの同じ位置に置くとき、オーナーが秘密に順番を決める。

402.2:
  en: The limit, normally seven cards, applies only in your cleanup step, when you discard the excess.
  fr: La limite, normalement de sept cartes, ne s'applique qu'à votre étape de nettoyage, où vous vous défaussez de l'excédent.
  ja: 上限（通常はカード７枚）は自分のクリンナップ・ステップにだけ適用され、そこで超過分を捨てる。

402.3:
  en: Others may count your hand, but not look at it.
  fr: Les autres peuvent compter votre main, mais pas la regarder.
  ja: 他人は手札の枚数を数えられるが、中身は見られない。

403.2:
  en: Text concerns the battlefield unless it mentions a player or another zone.
  fr: Un texte concerne le champ de bataille, à moins qu'il ne mentionne un joueur ou une autre zone.
  ja: プレイヤーや他の領域に言及しないかぎり、文章は戦場だけに関わる。

404.2:
  en: Anyone may look through a graveyard, but normally not reorder it.
  fr: Chacun peut consulter un cimetière, mais normalement pas le réordonner.
  ja: 墓地は誰でも見られるが、通常は並べ替えられない。

405.1:
  en: A spell goes on the stack with its card. An ability goes there alone.
  fr: Un sort va sur la pile avec sa carte. Une capacité y va seule.
  ja: 呪文はカードごとスタックに置かれる。能力は単独で置かれる。

405.2:
  en: Whatever is put on the stack goes on top, so the order of arrival is kept.
  fr: Tout ce qui s'ajoute à la pile se place au sommet, si bien que l'ordre d'arrivée est conservé.
  ja: スタックには常に上から積むので、置かれた順番が保たれる。

405.3:
  en: When objects go on the stack together, the active player's go lowest. Each person orders their own.
  fr: Quand des objets vont ensemble sur la pile, ceux du joueur actif vont en dessous. Chacun ordonne les siens.
  ja: オブジェクトを同時にスタックに置くとき、アクティブ・プレイヤーのものが一番下になる。各自が自分の分の順番を決める。

405.5:
  en: The newest object on the stack resolves first, once everyone passes.
  fr: L'objet le plus récent de la pile se résout en premier, quand tous ont passé.
  ja: 全員がパスすると、スタックの最も新しいオブジェクトから解決する。

406.3:
  en: Exiled cards are visible to all. If face down, nobody may look without permission.
  fr: Les cartes exilées sont visibles de tous. Si elles sont face cachée, nul ne peut les regarder sans permission.
  ja: 追放されたカードは全員が見られる。裏向きなら、許可なしには誰も見られない。

406.6:
  en: When a card both exiles and speaks of what it exiled, it means its own exiles and nothing else in that zone.
  fr: Quand une carte exile et parle aussi de ce qu'elle a exilé, elle vise ses propres cartes exilées, et rien d'autre dans cette zone.
  ja: 追放する能力と追放したカードを参照する能力をあわせ持つカードは、追放領域のうち自分で追放したものだけを見る。
