# Model-written, unofficial explanations of chapter 3. Rule numbers are those of 2026-08-07.

301.5:
  en: Equipment is the kind of artifact that attaches to creatures, and to nothing else.
  fr: L'équipement est la sorte d'artefact qui s'attache aux créatures, et à rien d'autre.
  ja: 装備品はクリーチャーにつけるアーティファクトで、それ以外のものにはつけられない。

301.5a:
  en: “Equipped creature” means the one that carries this Equipment.
  fr: « La créature équipée » est celle qui porte cet équipement.
  ja: 「装備しているクリーチャー」とは、その装備品がついている先のクリーチャーである。

301.5c:
  en: An Equipment has one bearer at most, never itself. It can have none while it lacks its subtype or, reconfigure aside, is a creature. Without a legal bearer it comes loose and stays on the battlefield.
  fr: Un équipement a au plus un porteur, jamais lui-même. Il n'en a aucun s'il perd son sous-type ou si, hors reconfiguration, il est une créature. Sans porteur légal, il se détache et reste sur le champ de bataille.
  ja: 装備品をつけられる先は１体だけで、自身にはつけられない。サブタイプを失っている間や、換装を持たずにクリーチャーになっている間はつけられない。適正な相手がいなくなれば、はずれて戦場に残る。

301.5d:
  en: Taking a creature does not take its Equipment, nor the reverse. Each player activates the abilities of the permanent that they control, granted ones included.
  fr: Prendre une créature ne donne pas son équipement, ni l'inverse. Chaque joueur active les capacités du permanent qu'il contrôle, y compris celles qui lui ont été données.
  ja: クリーチャーを奪っても装備品は手に入らず、その逆も同じである。能力は、与えられたものも含め、それを持つパーマネントをコントロールするプレイヤーが起動する。

301.6:
  en: A Fortification is to a land what an Equipment is to a creature, and goes on nothing else.
  fr: Une fortification est à un terrain ce qu'un équipement est à une créature, et ne se met sur rien d'autre.
  ja: 城砦と土地の関係は装備品とクリーチャーの関係と同じで、土地以外にはつかない。

301.7:
  en: A Vehicle is an artifact that can usually become a creature.
  fr: Un véhicule est un artefact qui peut en général devenir une créature.
  ja: 機体はアーティファクトで、通常はクリーチャーになれる。

302.1:
  en: Cast creatures in your main phase, with an empty stack.
  fr: Lancez les créatures pendant votre phase principale, avec une pile vide.
  ja: クリーチャーは、自分のメイン・フェイズでスタックが空のときに唱える。

302.4:
  en: Power and toughness belong to creatures.
  fr: La force et l'endurance sont propres aux créatures.
  ja: パワーとタフネスはクリーチャーに固有である。

302.6:
  en: To attack or pay {T} or {Q}, a creature without haste must have been under your control ever since your latest turn began.
  fr: Pour attaquer ou payer {T} ou {Q}, une créature sans la célérité doit être restée sous votre contrôle depuis le début de votre dernier tour.
  ja: 速攻を持たないクリーチャーが攻撃したり{T}や{Q}を支払ったりするには、自分の直近のターンの最初から続けてコントロールしている必要がある。

303.4:
  en: An Aura is an enchantment that enters already attached. Its enchant ability says to which objects or players, and other effects can narrow that.
  fr: Une aura est un enchantement qui arrive déjà attaché. Sa capacité « enchanter » dit à quels objets ou joueurs, et d'autres effets peuvent restreindre ce choix.
  ja: オーラは、ついた状態で出るエンチャントである。つけられるオブジェクトやプレイヤーはエンチャント能力で決まり、他の効果でさらに制限されることもある。

303.4a:
  en: Casting an Aura always means targeting something that it could enchant.
  fr: Lancer une aura, c'est toujours cibler quelque chose qu'elle pourrait enchanter.
  ja: オーラを唱えるときは、エンチャントできるものを必ず対象に取る。

303.4b:
  en: “Enchanted” describes whatever bears the Aura, object or player.
  fr: « Enchanté » qualifie ce qui porte l'aura, objet ou joueur.
  ja: オーラがついている先は、オブジェクトでもプレイヤーでも「エンチャントされている」と呼ぶ。

303.4c:
  en: Once its bearer is gone or no longer qualifies, a state-based action sends the Aura to the graveyard.
  fr: Dès que son porteur a disparu ou ne convient plus, une action basée sur l'état envoie l'aura au cimetière.
  ja: ついている先がなくなるか条件に合わなくなると、オーラは状況起因処理で墓地へ行く。

303.4d:
  en: An Aura needs a single host other than itself, and loses it by becoming a creature. Left without one, it goes to the graveyard.
  fr: Une aura a un seul porteur, autre qu'elle-même, et le perd si elle devient une créature. Privée de porteur, elle va au cimetière.
  ja: オーラがつけられる先は自身以外の１つだけで、オーラがクリーチャーになるとはずれる。つく先を失ったオーラは墓地に置かれる。

303.4e:
  en: Control of an Aura and of its bearer changes separately. The Aura's own abilities are for its controller to activate; those that it grants are for the bearer's.
  fr: Le contrôle d'une aura et celui de son porteur changent séparément. Les capacités propres de l'aura sont activées par son contrôleur ; celles qu'elle confère, par celui du porteur.
  ja: オーラとそのついている先のコントロールは別々に動く。オーラ自身の能力はオーラのコントローラーが、オーラが与えた能力はついている先のコントローラーが起動する。

303.4f:
  en: When an Aura enters the battlefield other than by resolving, its controller picks a legal host on the way in, if the effect names none.
  fr: Quand une aura arrive sur le champ de bataille autrement qu'en se résolvant, son contrôleur lui choisit à ce moment un porteur légal, si l'effet n'en désigne aucun.
  ja: オーラが解決以外の方法で戦場に出るとき、効果に指定がなければ、そのコントローラーが出る際に適正なつけ先を選ぶ。

303.4g:
  en: With nothing that it may enchant, an Aura does not enter at all. It keeps to the zone where it was, except that one on the stack goes to the graveyard.
  fr: Sans rien à enchanter, une aura n'arrive pas. Elle reste dans sa zone, sauf si elle était sur la pile, d'où elle va au cimetière.
  ja: エンチャントできるものが何もなければ、オーラは戦場に出ない。元の領域に残るが、スタックにあった場合は墓地へ行く。

303.4i:
  en: An Aura cannot enter on a host that does not suit it. It stays in its zone, or goes to the graveyard if it was on the stack.
  fr: Une aura ne peut pas arriver sur un porteur qui ne lui convient pas. Elle reste dans sa zone, ou va au cimetière si elle était sur la pile.
  ja: オーラは、条件に合わないものについた状態では出られない。元の領域に残るが、スタックにあった場合は墓地へ行く。

303.4j:
  en: Trying to move an Aura onto something that it may not enchant leaves it where it was.
  fr: Une aura que l'on tente de déplacer sur ce qu'elle ne peut pas enchanter reste où elle est.
  ja: エンチャントできないものへオーラを移そうとしても、オーラは元の場所に残る。

304.1:
  en: With priority, you can cast an instant on anyone's turn.
  fr: Avec la priorité, vous pouvez lancer un éphémère pendant le tour de n'importe qui.
  ja: 優先権があれば、誰のターンでもインスタントを唱えられる。

304.4:
  en: An instant sent to the battlefield stays where it was.
  fr: Un éphémère envoyé sur le champ de bataille reste où il était.
  ja: インスタントは、戦場に出そうとしても元の場所に残る。

305.1:
  en: Play lands in your main phase, with an empty stack. They are not spells, and nobody can respond.
  fr: Jouez les terrains pendant votre phase principale, avec une pile vide. Ce ne sont pas des sorts, et nul ne peut répondre.
  ja: 土地は、自分のメイン・フェイズでスタックが空のときにプレイする。呪文ではなく、誰も対応できない。

305.2:
  en: The limit is a single land on your turn, unless an effect raises it.
  fr: La limite est d'un seul terrain à votre tour, à moins qu'un effet ne l'augmente.
  ja: 効果で増えない限り、土地は自分のターンに１つまでである。

305.4:
  en: Putting a land onto the battlefield is not playing it, so it does not count toward the limit.
  fr: Mettre un terrain sur le champ de bataille n'est pas le jouer, et ne compte donc pas dans la limite.
  ja: 土地を戦場に出すことはプレイではないので、上限には数えない。

305.6:
  en: Each basic land type gives its mana ability, even if unprinted.
  fr: Chaque type de terrain de base donne sa capacité de mana, même non imprimée.
  ja: 基本土地タイプは、印刷されていなくても対応するマナ能力を与える。

305.7:
  en: A land set to a basic land type loses its old land types and printed abilities, and makes the new type's mana. If the type is only added, nothing is lost.
  fr: Un terrain à qui l'on fixe un type de terrain de base perd ses anciens types de terrain et ses capacités imprimées, et produit le mana du nouveau type. Si le type est seulement ajouté, rien n'est perdu.
  ja: 基本土地タイプを定められた土地は、元の土地タイプと印刷された能力を失い、新しいタイプのマナを出す。タイプが追加されるだけなら、何も失わない。

305.9:
  en: A land is never cast, even if it has another card type.
  fr: Un terrain n'est jamais lancé, même s'il a un autre type de carte.
  ja: 土地は、他のカード・タイプを持っていても唱えられない。

306.5b:
  en: A planeswalker enters with its printed number of loyalty counters. This is a replacement effect.
  fr: Un planeswalker arrive avec son nombre imprimé de marqueurs « loyauté ». C'est un effet de remplacement.
  ja: プレインズウォーカーは、印刷された数の忠誠カウンターを持って出る。これは置換効果である。

306.5c:
  en: On the battlefield, count the loyalty counters, not the printed number.
  fr: Sur le champ de bataille, comptez les marqueurs « loyauté », pas le nombre imprimé.
  ja: 戦場では、印刷された数ではなく忠誠カウンターを数える。

306.6:
  en: Creatures may attack a planeswalker.
  fr: Les créatures peuvent attaquer un planeswalker.
  ja: クリーチャーはプレインズウォーカーを攻撃できる。

306.8:
  en: Damage takes as many loyalty counters off a planeswalker.
  fr: Les blessures retirent autant de marqueurs « loyauté » à un planeswalker.
  ja: ダメージは、同数の忠誠カウンターをプレインズウォーカーから取り除く。

307.1:
  en: A sorcery needs priority, your main phase and an empty stack.
  fr: Un rituel demande la priorité, votre phase principale et une pile vide.
  ja: ソーサリーには、優先権があり、自分のメイン・フェイズで、スタックが空であることが必要である。

310.4b:
  en: A battle enters with its printed number of defense counters.
  fr: Une bataille arrive avec son nombre imprimé de marqueurs « défense ».
  ja: バトルは、印刷された数の守備カウンターを持って出る。

310.6:
  en: Damage takes as many defense counters off a battle.
  fr: Les blessures retirent autant de marqueurs « défense » à une bataille.
  ja: ダメージは、同数の守備カウンターをバトルから取り除く。
