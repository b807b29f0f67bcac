# Model-written, unofficial explanations of chapter 6. Rule numbers are those of 2026-08-07.

601.2:
  en: To cast a spell, put it on the stack, make its choices, then pay. Nobody can respond until you finish.
  fr: Pour lancer un sort, mettez-le sur la pile, faites ses choix, puis payez. Nul ne peut répondre avant que vous ayez fini.
  ja: 呪文を唱えるには、スタックに置き、選択を行い、支払う。終わるまで誰も対応できない。

601.2a:
  en: The card moves to the stack before any choice or payment.
  fr: La carte va sur la pile avant tout choix ou paiement.
  ja: カードは、選択や支払いの前にスタックに移る。

601.2b:
  en: Announce modes, X and any alternative or additional costs now, before targets.
  fr: Annoncez maintenant les modes, X et les coûts alternatifs ou supplémentaires, avant les cibles.
  ja: モード、Ｘ、代替コストや追加コストは、対象より先にここで宣言する。

601.2c:
  en: "Targets are named while casting: a legal one for each that the spell calls for. Their number is then fixed, and one “target” cannot name the same thing twice."
  fr: "Les cibles s'annoncent au moment de lancer : une cible légale pour chacune de celles que le sort demande. Leur nombre est alors fixé, et une même mention de cible ne peut pas désigner deux fois la même chose."
  ja: 対象は唱える途中で、呪文が求める数だけ適正なものを宣言する。数はそこで確定し、１つの「対象」という語で同じものを２回は選べない。

601.2d:
  en: Any division is announced while casting, and no target may get nothing.
  fr: Toute répartition s'annonce au moment de lancer, et aucune cible ne peut en être privée.
  ja: 分け方は唱える際に宣言する。何も割り当てない対象があってはならない。

601.2e:
  en: Legality is checked after the choices. An illegal spell is undone.
  fr: La légalité est vérifiée après les choix. Un sort illégal est annulé.
  ja: 適正かどうかは選択の後に確認する。不正な呪文は巻き戻す。

601.2f:
  en: For the total cost, start from the mana cost or alternative cost. Apply additions and increases, then reductions, and last anything that acts on the sum, such as a minimum. The result is then fixed.
  fr: Pour le coût total, partez du coût de mana ou du coût alternatif. Appliquez les ajouts et les augmentations, puis les réductions, et enfin ce qui agit sur la somme, comme un minimum. Le résultat est alors fixé.
  ja: 総コストは、マナ・コストか代替コストを基に求める。追加と増加、次に減少、最後に下限など合計に直接働くものを適用する。その結果で固定される。

601.2g:
  en: You may activate mana abilities once the cost is known, just before paying.
  fr: Vous pouvez activer des capacités de mana une fois le coût connu, juste avant de payer.
  ja: コストが決まった後、支払う直前にマナ能力を起動できる。

601.2h:
  en: Pay everything, in the order you like. Parts that are random or move a library's cards to a public zone come last.
  fr: Payez tout, dans l'ordre voulu. Ce qui est aléatoire ou déplace des cartes d'une bibliothèque vers une zone publique vient en dernier.
  ja: 好きな順ですべて支払う。無作為のものと、ライブラリーのカードを公開領域に移すものは最後にする。

601.2i:
  en: Only now is the spell cast, and abilities waiting for that trigger.
  fr: Le sort n'est lancé que maintenant, et les capacités qui l'attendaient se déclenchent.
  ja: ここで初めて呪文を唱えたことになり、それを待つ能力が誘発する。

601.3:
  en: To cast a spell, something must allow it and nothing may forbid it.
  fr: Pour lancer un sort, il faut que quelque chose le permette et que rien ne l'interdise.
  ja: 呪文を唱えるには、許可があり、禁止がないことが必要である。

602.1:
  en: An activated ability has a colon between its cost and its effect.
  fr: Une capacité activée sépare son coût de son effet par un deux-points.
  ja: 起動型能力は、コストと効果をコロンで区切る。

602.1a:
  en: Whoever activates pays all that precedes the colon.
  fr: Celui qui active paie tout ce qui précède les deux-points.
  ja: 起動する者が、コロンの前のすべてを支払う。

602.2:
  en: By default, only an object's controller may activate its abilities, or its owner if there is none.
  fr: Par défaut, seul le contrôleur d'un objet peut activer ses capacités, ou à défaut son propriétaire.
  ja: 原則として、オブジェクトの能力を起動できるのはコントローラーだけで、いなければオーナーである。

602.2a:
  en: The ability goes on the stack first. If its card is in a hidden zone, reveal it.
  fr: La capacité va d'abord sur la pile. Si sa carte est dans une zone cachée, révélez-la.
  ja: まず能力をスタックに置く。そのカードが非公開領域にあれば公開する。

602.2b:
  en: Choices and payment for an ability work as for a spell.
  fr: Les choix et le paiement d'une capacité se font comme pour un sort.
  ja: 能力の選択と支払いは、呪文と同じ手順で行う。

602.5a:
  en: Without haste, a creature can pay {T} or {Q} only if you have controlled it ever since your latest turn began.
  fr: Sans la célérité, une créature ne peut payer {T} ou {Q} que si vous la contrôlez depuis le début de votre dernier tour.
  ja: 速攻がなければ、クリーチャーが{T}や{Q}を支払えるのは、自分の直近のターンの最初からコントロールしている場合だけである。

602.5b:
  en: A new controller does not reset an ability's usage limit.
  fr: Un nouveau contrôleur ne réinitialise pas la limite d'usage d'une capacité.
  ja: コントローラーが替わっても、能力の使用制限は元に戻らない。

602.5d:
  en: "“As a sorcery” is only about timing: your main phase, with an empty stack."
  fr: "« Comme un rituel » ne concerne que le moment : votre phase principale, avec une pile vide."
  ja: 「ソーサリーとして」はタイミングだけの指定で、自分のメイン・フェイズでスタックが空のときを指す。

603.1:
  en: A triggered ability names what it waits for, then gives its effect.
  fr: Une capacité déclenchée nomme ce qu'elle attend, puis donne son effet.
  ja: 誘発型能力は、待つ条件を示し、続けて効果を述べる。

603.2:
  en: A triggered ability goes off by itself when what it waits for occurs. Its effect comes only later.
  fr: Une capacité se déclenche d'elle-même quand survient ce qu'elle attend. Son effet ne vient que plus tard.
  ja: 誘発型能力は、条件が満たされれば自動的に誘発する。効果が出るのはその後である。

603.2b:
  en: Abilities tied to a step or phase trigger as it starts.
  fr: Les capacités liées à une étape ou à une phase se déclenchent quand elle commence.
  ja: ステップやフェイズを条件とする能力は、その開始時に誘発する。

603.2c:
  en: An ability triggers once per occurrence, even when a single event holds several.
  fr: Une capacité se déclenche une fois par occurrence, même quand un seul événement en réunit plusieurs.
  ja: １つのイベントに該当するものが複数含まれていても、能力はそれぞれにつき１回誘発する。

603.2e:
  en: “Becomes” needs a change. A permanent that enters tapped has not changed.
  fr: « Devient » suppose un changement. Un permanent qui arrive engagé n'a pas changé.
  ja: 「なる」には変化が必要である。タップ状態で出たパーマネントは変化していない。

603.2g:
  en: What was prevented or replaced did not happen, and sets nothing off.
  fr: Ce qui a été prévenu ou remplacé n'a pas eu lieu, et ne déclenche rien.
  ja: 軽減や置換で起きなかったイベントでは、何も誘発しない。

603.3:
  en: A triggered ability waits until a player is about to get priority, then goes on top of the stack as an object of its own.
  fr: Une capacité déclenchée attend qu'un joueur soit sur le point de recevoir la priorité, puis va au sommet de la pile comme un objet à part entière.
  ja: 誘発型能力は、プレイヤーが優先権を得る直前まで待ち、独立したオブジェクトとしてスタックの一番上に置かれる。

603.3a:
  en: A triggered ability goes to whoever controlled its source when it triggered, whatever happens later. Delayed triggered abilities have rules of their own.
  fr: Une capacité déclenchée revient à celui qui contrôlait sa source quand elle s'est déclenchée, quoi qu'il advienne ensuite. Les capacités déclenchées retardées ont leurs propres règles.
  ja: 誘発型能力は、その後どうなろうと、誘発の瞬間に発生源をコントロールしていた者のものになる。遅延誘発型能力には別のルールがある。

603.3b:
  en: The active player puts their waiting abilities on the stack first, then the others do, each ordering their own. Those that react to another triggering follow in a second round.
  fr: Le joueur actif met d'abord ses capacités en attente sur la pile, puis les autres, chacun dans l'ordre qu'il veut. Celles qui réagissent à une autre qui se déclenche suivent dans une seconde série.
  ja: 待っている能力は、アクティブ・プレイヤーから順に、各自が好きな順でスタックに置く。他の誘発を条件とするものは、２巡目に置く。

603.3c:
  en: Pick a triggered ability's mode as it goes on the stack. With no legal choice, it is removed.
  fr: Choisissez le mode d'une capacité déclenchée quand elle va sur la pile. Sans choix légal, elle est retirée.
  ja: 誘発型能力のモードは、スタックに置く際に選ぶ。適正な選択がなければ取り除かれる。

603.3d:
  en: A triggered ability's targets are chosen as it goes on the stack. With no legal choice, it is taken off again.
  fr: Les cibles d'une capacité déclenchée se choisissent à sa mise sur la pile. Faute de choix légal, elle en est retirée.
  ja: 誘発型能力の対象は、スタックに置くときに選ぶ。適正な選び方がなければ、その能力は取り除かれる。

603.4:
  en: An “if” right after the trigger condition is tested twice. False at the event, nothing triggers; false as it resolves, nothing happens.
  fr: Un « si » placé juste après la condition de déclenchement est vérifié deux fois. Faux lors de l'événement, rien ne se déclenche ; faux quand cela se résout, rien ne se passe.
  ja: 誘発条件の直後にある「～場合」は２回確かめる。イベントの時点で偽なら誘発せず、解決時に偽なら何も起きない。

603.5:
  en: A triggered ability with an optional effect uses the stack like any other. Its controller decides only as it resolves.
  fr: Une capacité déclenchée à effet facultatif passe par la pile comme les autres. Son contrôleur ne décide que quand elle se résout.
  ja: 効果が任意の誘発型能力も、他と同じようにスタックに置かれる。実行するかどうかは、コントローラーが解決時に決める。

603.6a:
  en: When permanents enter the battlefield, the abilities of all those there, newcomers included, can trigger.
  fr: Quand des permanents arrivent sur le champ de bataille, les capacités de tous ceux qui s'y trouvent, nouveaux venus compris, peuvent se déclencher.
  ja: パーマネントが戦場に出たとき、出たばかりのものも含め、そこにあるすべてのものの能力が誘発しうる。

603.6c:
  en: A permanent “leaves the battlefield” by going to any other zone, or by leaving the game with its owner if not phased out. The ability finds the card only where it went first.
  fr: Un permanent « quitte le champ de bataille » en allant dans une autre zone, ou en quittant la partie avec son propriétaire s'il n'est pas hors phase. La capacité ne trouve la carte que dans sa première destination.
  ja: パーマネントが「戦場を離れる」のは、他の領域へ移るときと、フェイズ・アウトしていない状態でオーナーとともにゲームを去るときである。能力がカードを見つけられるのは、最初の行き先だけである。

603.6d:
  en: Text about how a permanent enters is a static ability. Nobody can respond to it.
  fr: Un texte disant comment un permanent arrive est une capacité statique. Nul ne peut y répondre.
  ja: パーマネントの出方を述べる文章は常在型能力である。誰も対応できない。

603.7:
  en: A delayed triggered ability is set up by an effect, to act later.
  fr: Une capacité déclenchée retardée est mise en place par un effet, pour agir plus tard.
  ja: 遅延誘発型能力は、後で働くように効果が用意するものである。

603.7b:
  en: Without a duration, a delayed triggered ability works just once.
  fr: Sans durée, une capacité déclenchée retardée ne sert qu'une fois.
  ja: 期間の指定がなければ、遅延誘発型能力は１回しか働かない。

603.7c:
  en: A delayed triggered ability loses track of an object that leaves the expected zone, even if it comes back.
  fr: Une capacité déclenchée retardée perd la trace d'un objet qui quitte la zone prévue, même s'il revient.
  ja: 遅延誘発型能力は、想定した領域を離れたオブジェクトを、戻ってきても見失う。

603.7d:
  en: A spell's delayed triggered ability belongs to whoever controlled it as it resolved.
  fr: La capacité déclenchée retardée d'un sort revient à qui le contrôlait quand il s'est résolu.
  ja: 呪文による遅延誘発型能力は、解決時にそれをコントロールしていた者のものである。

603.8:
  en: Some abilities trigger on a situation rather than an event. They do not repeat until they have left the stack, and then do so at once if the situation still holds.
  fr: Certaines capacités se déclenchent sur une situation plutôt que sur un événement. Elles ne recommencent qu'après avoir quitté la pile, et le font alors aussitôt si la situation persiste.
  ja: イベントではなく状況で誘発する能力もある。スタックを離れるまでは繰り返さないが、その時点で状況が続いていれば直ちに繰り返す。

603.10:
  en: What triggers is normally judged just after the event. The listed exceptions look just before it.
  fr: Ce qui se déclenche est normalement jugé juste après l'événement. Les exceptions listées regardent juste avant.
  ja: 何が誘発するかは、通常イベントの直後で判定する。列挙された例外は直前を見る。

603.10a:
  en: "Some abilities trigger based on the game just before the event: when something leaves the battlefield or a graveyard, is sacrificed, or goes from plain view to a hand or library."
  fr: "Certaines capacités se déclenchent d'après la partie juste avant l'événement : quand quelque chose quitte le champ de bataille ou un cimetière, est sacrifié, ou passe de la vue de tous à une main ou une bibliothèque."
  ja: イベント直前の状態で誘発を判定する能力がある。戦場や墓地を離れたとき、生け贄に捧げたとき、全員に見えるものが手札やライブラリーへ行ったときのものである。

603.12:
  en: “When you do” is a separate ability that triggers on the action just taken. Players can respond to it.
  fr: « Quand vous faites ainsi » est une capacité distincte, qui se déclenche sur l'action tout juste faite. Les joueurs peuvent y répondre.
  ja: 「そうしたとき」は、直前の処理で誘発する別の能力である。プレイヤーはそれに対応できる。

604.1:
  en: A static ability states something that is constantly true.
  fr: Une capacité statique énonce ce qui est constamment vrai.
  ja: 常在型能力は、常に成り立つことを述べる。

604.2:
  en: The effect stops once the object loses the static ability or leaves the zone where it works.
  fr: L'effet cesse dès que l'objet perd la capacité statique ou quitte la zone où elle fonctionne.
  ja: オブジェクトが常在型能力を失うか、それが機能する領域を離れると、効果は終わる。

604.3:
  en: A characteristic-defining ability supplies a value such as color or power, in every zone.
  fr: Une capacité de définition de caractéristique fournit une valeur comme la couleur ou la force, dans toutes les zones.
  ja: 特性定義能力は、色やパワーなどの値をすべての領域で定める。

605.1a:
  en: An activated ability is a mana ability if it could add mana, has no target and moves no card into or out of a library. Loyalty abilities never qualify.
  fr: Une capacité activée est une capacité de mana si elle peut ajouter du mana, n'a pas de cible et ne déplace aucune carte vers ou depuis une bibliothèque. Les capacités de loyauté n'en sont jamais.
  ja: マナを加えうる起動型能力は、対象を取らず、カードをライブラリーに出し入れしなければマナ能力である。忠誠度能力は該当しない。

605.1b:
  en: A triggered ability that could add mana is a mana ability only if it has no target and reacts to mana being added or to an activated mana ability.
  fr: Une capacité déclenchée pouvant ajouter du mana n'est une capacité de mana que si elle n'a pas de cible et réagit à un ajout de mana ou à une capacité de mana activée.
  ja: マナを加えうる誘発型能力がマナ能力になるのは、対象を取らず、マナが加わることか起動型のマナ能力に反応する場合だけである。

605.2:
  en: A mana ability still counts as such when it can currently produce nothing.
  fr: Une capacité de mana le reste quand elle ne peut rien produire pour le moment.
  ja: 今は何も生み出せなくても、マナ能力であることは変わらない。

605.3a:
  en: Activate a mana ability when you have priority, or when you are asked to pay mana.
  fr: Activez une capacité de mana quand vous avez la priorité, ou dès qu'on vous demande de payer du mana.
  ja: マナ能力は、優先権があるときや、マナの支払いを求められたときに起動できる。

605.3b:
  en: A mana ability resolves immediately, without the stack. Nobody can respond.
  fr: Une capacité de mana se résout aussitôt, sans la pile. Nul ne peut répondre.
  ja: マナ能力はスタックを使わず即座に解決される。誰も対応できない。

605.4a:
  en: A mana ability that triggers resolves right after what caused it, without the stack.
  fr: Une capacité de mana qui se déclenche se résout juste après ce qui l'a causée, sans la pile.
  ja: 誘発したマナ能力は、スタックを使わず、原因となったものの直後に解決される。

605.5a:
  en: Having a target rules out being a mana ability, so the stack is used as usual.
  fr: "Avoir une cible exclut d'être une capacité de mana : la pile est donc utilisée comme d'habitude."
  ja: 対象を取るものはマナ能力ではないので、通常どおりスタックを使う。

606.2:
  en: A loyalty ability is recognized by the symbol in its cost.
  fr: Une capacité de loyauté se reconnaît au symbole de son coût.
  ja: 忠誠度能力は、コストのシンボルで見分ける。

606.3:
  en: Each permanent allows a single loyalty ability per turn, in your main phase with an empty stack.
  fr: Chaque permanent permet une seule capacité de loyauté par tour, pendant votre phase principale avec une pile vide.
  ja: 忠誠度能力はパーマネントごとに各ターン１回だけで、自分のメイン・フェイズでスタックが空のときに使う。

606.4:
  en: Changing the loyalty counters is the cost, so it happens before anyone responds.
  fr: "Changer les marqueurs « loyauté » est le coût : cela a donc lieu avant toute réponse."
  ja: 忠誠カウンターの増減はコストなので、誰かが対応する前に行われる。

606.5:
  en: Several costs in loyalty counters are netted together.
  fr: Plusieurs coûts en marqueurs « loyauté » se combinent en un solde.
  ja: 忠誠カウンターのコストが複数あれば、差し引きしてまとめる。

606.6:
  en: You cannot pay more loyalty counters than the permanent has.
  fr: Vous ne pouvez pas payer plus de marqueurs « loyauté » que le permanent n'en a.
  ja: パーマネントが持つ数を超える忠誠カウンターは支払えない。

607.1:
  en: Two printed abilities are linked when one points back at what the other did. No other ability counts for that.
  fr: Deux capacités imprimées sont liées quand l'une renvoie à ce qu'a fait l'autre. Ce renvoi ne vaut pour aucune autre capacité.
  ja: 印刷された２つの能力は、一方がもう一方のしたことを指しているとき、関連している。他の能力がしたことは含まれない。

607.2a:
  en: “The exiled card” means a card that the same object's linked activated or triggered ability exiled, and that is in exile still.
  fr: « La carte exilée » désigne une carte qu'a exilée la capacité liée, activée ou déclenchée, du même objet, et qui se trouve encore en exil.
  ja: 「その追放されたカード」とは、同じオブジェクトの関連している起動型能力か誘発型能力で追放され、今も追放領域にあるカードのことである。

607.2k:
  en: The two abilities of champion, which exile a card and return it, are linked.
  fr: Les deux capacités de l'appui, qui exilent une carte et la renvoient, sont liées.
  ja: カードを追放し、それを戻す覇権の２つの能力は、関連している。

607.3:
  en: Where the text expects one exiled card and there are several, it covers them all, and their numbers are summed. If it acts on just “a” card, the ability's controller picks one.
  fr: Si le texte prévoit une seule carte exilée et qu'il y en a plusieurs, il les vise toutes, et leurs valeurs s'additionnent. S'il n'agit que sur « une » carte, le contrôleur de la capacité la choisit.
  ja: １枚を想定した文章で複数のカードが追放されていれば、そのすべてに適用し、数値は合計する。カード「１枚」にだけ作用する場合は、能力のコントローラーが選ぶ。

608.1:
  en: Only the top of the stack resolves, and only once every player has passed in a row.
  fr: Seul le sommet de la pile se résout, et seulement quand tous les joueurs ont passé à la suite.
  ja: 解決されるのはスタックの一番上だけで、すべてのプレイヤーが続けてパスしたときに限られる。

608.2a:
  en: An intervening “if” is checked again first. If it is now false, the ability does nothing.
  fr: Un « si » intermédiaire est d'abord revérifié. S'il est devenu faux, la capacité ne fait rien.
  ja: まず「場合」の条件を再確認する。満たしていなければ、能力は何もしない。

608.2b:
  en: Targets are checked again on resolution. With no legal one left, the spell or ability does nothing and leaves the stack, a spell for the graveyard; with at least one, it resolves and spares the illegal ones.
  fr: Les cibles sont revérifiées à la résolution. S'il n'en reste aucune de légale, le sort ou la capacité quitte la pile sans rien faire, un sort allant au cimetière ; s'il en reste une, la résolution a lieu sans toucher aux cibles illégales.
  ja: 対象は解決時にもう一度確認する。適正な対象が１つも残っていなければ、その呪文や能力は何もせずにスタックを離れ、呪文なら墓地に置かれる。１つでも残っていれば解決され、不適正な対象には影響しない。

608.2c:
  en: Instructions are carried out from first to last, bearing in mind that a later sentence can qualify an earlier one.
  fr: Les instructions s'exécutent de la première à la dernière, sachant qu'une phrase peut en nuancer une précédente.
  ja: 指示は最初から順に実行する。ただし、後の文が前の文の意味を変えることもある。

608.2d:
  en: Choices that were not made on the way to the stack are made as the effect is applied, and only among legal, possible options.
  fr: Les choix qui n'ont pas été faits lors de la mise sur la pile se font en appliquant l'effet, et seulement parmi les options légales et possibles.
  ja: スタックに置くときに済ませていない選択は、効果を適用するときに行う。選べるのは、適正で実行可能なものだけである。

608.2e:
  en: "Instructions for several players go in sequence: everyone finishes the first before anyone starts the next."
  fr: "Les instructions pour plusieurs joueurs se suivent : tous finissent la première avant de commencer la suivante."
  ja: 複数のプレイヤーへの指示は順に行う。全員が最初の指示を終えてから次に進む。

608.2g:
  en: An effect can have you cast a spell while it resolves. The new spell goes on top of the stack, and the effect finishes before anyone can respond.
  fr: Un effet peut vous faire lancer un sort pendant qu'il se résout. Le nouveau sort va au sommet de la pile, et l'effet s'achève avant que quiconque puisse répondre.
  ja: 効果によって、解決の途中で呪文を唱えることがある。その呪文はスタックの一番上に置かれ、誰かが対応する前に効果が最後まで処理される。

608.2h:
  en: An effect reads the game once, as it applies. For an object that is no longer where it was expected, it reads how that object last was.
  fr: Un effet consulte le jeu une seule fois, en s'appliquant. Pour un objet qui n'est plus là où il était attendu, il prend les dernières informations connues.
  ja: 効果がゲームの情報を見るのは、適用時の１回だけである。あるはずの領域にもうないオブジェクトについては、最後の情報を使う。

608.2n:
  en: Once resolved, an instant or sorcery goes to its owner's graveyard, and an ability disappears.
  fr: Une fois résolu, un éphémère ou un rituel va au cimetière de son propriétaire, et une capacité disparaît.
  ja: 解決の締めくくりに、インスタントやソーサリーはオーナーの墓地へ行き、能力は消える。

608.3a:
  en: A permanent spell with no target resolves by entering the battlefield for its controller.
  fr: Un sort de permanent sans cible se résout en arrivant sur le champ de bataille pour son contrôleur.
  ja: 対象のないパーマネント呪文は、解決されるとそのコントローラーのもとで戦場に出る。

608.3b:
  en: A permanent spell whose target is no longer legal goes to the graveyard without resolving, except with bestow or mutate.
  fr: Un sort de permanent dont la cible n'est plus légale va au cimetière sans se résoudre, sauf avec la grâce ou la mutation.
  ja: 対象が適正でなくなったパーマネント・呪文は、授与や変容の場合を除き、解決されずに墓地に置かれる。

608.3c:
  en: A resolving Aura enters the battlefield already attached to its target.
  fr: Une aura qui se résout arrive sur le champ de bataille déjà attachée à sa cible.
  ja: 解決されたオーラは、対象につけられた状態で戦場に出る。

608.3f:
  en: A copy of a permanent spell enters the battlefield as a token.
  fr: La copie d'un sort de permanent arrive sur le champ de bataille sous forme de jeton.
  ja: パーマネント呪文のコピーは、トークンとして戦場に出る。

609.3:
  en: The possible part of an effect is carried out, and the rest is dropped.
  fr: On exécute la partie possible d'un effet, et on laisse le reste.
  ja: 効果は実行できる部分だけを行い、残りは無視する。

609.4:
  en: “As though” pretends only for the stated purpose. Nothing else changes.
  fr: « Comme si » ne vaut que pour l'usage indiqué. Rien d'autre ne change.
  ja: 「かのように」は、示された目的にだけ当てはまる。他は何も変わらない。

610.3:
  en: "Moving something “until” an event is two moves: one now, and one back, made as soon as the event has happened."
  fr: "Déplacer un objet « jusqu'à » un événement, c'est le déplacer deux fois : maintenant, puis en sens inverse à l'instant où l'événement a eu lieu."
  ja: あるイベント「まで」移動させる効果は、２回の移動からなる。今すぐの移動と、そのイベントの直後に元の領域へ戻す移動である。

610.3a:
  en: For a spell or activated ability, nothing moves if the ending event came while it was on the stack.
  fr: Pour un sort ou une capacité activée, rien ne bouge si l'événement final est survenu pendant son attente sur la pile.
  ja: 呪文や起動型能力がスタックにある間に期限のイベントが起きてしまったら、何も移動しない。

610.3b:
  en: For a triggered ability, nothing moves if the ending event came between the triggering and the move.
  fr: Pour une capacité déclenchée, rien ne bouge si l'événement final est survenu entre le moment où elle s'est déclenchée et le déplacement.
  ja: 誘発型能力では、誘発してから移動させるまでの間に期限のイベントが起きてしまったら、何も移動しない。

610.3c:
  en: By default, the owner controls what comes back to the battlefield.
  fr: Par défaut, ce qui revient sur le champ de bataille est contrôlé par son propriétaire.
  ja: 特に指定がなければ、戦場に戻ったものはオーナーがコントロールする。

610.3d:
  en: Objects due back at the same time come back together.
  fr: Les objets qui doivent revenir au même moment reviennent ensemble.
  ja: 同時に戻るべきオブジェクトは、一緒に戻る。

611.2a:
  en: An effect from a resolved spell or ability lasts for the time that it names, or all game if it names none.
  fr: L'effet d'un sort ou d'une capacité résolus dure le temps qu'il indique, ou toute la partie s'il n'en indique aucun.
  ja: 解決された呪文や能力の継続的効果は、書かれた期間だけ続く。期間がなければゲーム中ずっと続く。

611.2b:
  en: A “for as long as” effect never begins if its condition has already failed by the time it would apply.
  fr: Un effet en « tant que » ne commence jamais si sa condition fait déjà défaut au moment où il devrait s'appliquer.
  ja: 「～かぎり」続く効果は、適用される時点ですでに条件が崩れていれば、始まりもしない。

611.2c:
  en: When something resolves and changes characteristics or control, it affects only the objects that qualify then, not later arrivals.
  fr: Ce qui se résout en changeant des caractéristiques ou le contrôle n'affecte que les objets concernés à ce moment, pas ceux qui viennent après.
  ja: 解決によって特性やコントロールを変えるものは、その時点で該当するオブジェクトだけに影響し、後から来たものには及ばない。

611.3a:
  en: A static ability covers whatever fits its text right now, including newcomers.
  fr: Une capacité statique couvre tout ce qui correspond à son texte à l'instant, nouveaux venus compris.
  ja: 常在型能力は、後から来たものも含め、その時点で文章に合うものすべてに及ぶ。

611.3b:
  en: A static ability's effect lasts only while its source stays in the zone where the ability works.
  fr: L'effet d'une capacité statique dure exactement le temps que sa source reste dans la zone où cette capacité fonctionne.
  ja: 常在型能力の効果が続くのは、発生源がその能力の働く領域にある間だけである。

611.3c:
  en: A permanent enters with continuous effects already applied, before you check what triggers.
  fr: Un permanent arrive avec les effets continus déjà appliqués, avant de vérifier ce qui se déclenche.
  ja: パーマネントは、誘発を確認する前に、継続的効果が適用された状態で出る。

612.1:
  en: An effect can rewrite an object's words, usually in its rules text or type line.
  fr: Un effet peut réécrire les mots d'un objet, en général dans son texte de règles ou sa ligne de type.
  ja: 効果はオブジェクトの語を書き換えることがある。通常はルール・テキストかタイプ行の語である。

612.2:
  en: Changing a color word or subtype never alters a name that contains it.
  fr: Changer un mot de couleur ou un sous-type n'altère jamais un nom qui le contient.
  ja: 色を表す語やサブタイプを変えても、それを含む名前は変わらない。

613.1:
  en: To know what an object is now, take its printed or created values and apply the continuous effects layer by layer.
  fr: Pour savoir ce qu'est un objet, on part de ses valeurs imprimées ou fixées en le créant, puis on applique les effets continus couche par couche.
  ja: オブジェクトの今の特性は、印刷された値や生成時の値に、継続的効果を種類別の順で重ねて求める。

613.1a:
  en: Layer 1 settles the copiable values.
  fr: La couche 1 fixe les valeurs copiables.
  ja: 第１種ではコピー可能な値を決める。

613.1b:
  en: Control is settled in the second layer.
  fr: Le contrôle se règle dans la deuxième couche.
  ja: コントロールは第２種で決まる。

613.1c:
  en: Layer 3 changes text.
  fr: La couche 3 change le texte.
  ja: 第３種では文章を変える。

613.1d:
  en: Types, subtypes and supertypes are settled in the fourth layer.
  fr: Types, sous-types et super-types se règlent dans la quatrième couche.
  ja: カード・タイプ、サブタイプ、特殊タイプは第４種で決まる。

613.1e:
  en: Layer 5 changes colors.
  fr: La couche 5 change les couleurs.
  ja: 第５種では色を変える。

613.1f:
  en: Effects that grant or take away abilities are worked out together, in the sixth layer.
  fr: Les effets qui donnent ou retirent des capacités se calculent ensemble, dans la sixième couche.
  ja: 能力を与えたり失わせたりする効果は、第６種の効果としてまとめて適用する。

613.1g:
  en: Power and toughness come last, in layer 7.
  fr: La force et l'endurance viennent en dernier, en couche 7.
  ja: パワーとタフネスは最後の第７種で扱う。

613.2a:
  en: Copying and merging apply before everything else.
  fr: Copier et fusionner s'appliquent avant tout le reste.
  ja: コピーと合同は、他のすべてに先立って適用する。

613.2b:
  en: Being face down applies next, and hides what was copied.
  fr: Être face cachée s'applique ensuite, et masque ce qui a été copié.
  ja: 次に裏向きであることを適用し、コピーした内容は隠れる。

613.3:
  en: In layers 2 to 6, characteristic-defining abilities go first. Others follow by timestamp, barring a dependency.
  fr: Dans les couches 2 à 6, les capacités de définition de caractéristique passent d'abord. Les autres suivent par horodatage, sauf dépendance.
  ja: 第２種から第６種では特性定義能力が先である。他は、依存性がなければタイムスタンプに従って続く。

613.4a:
  en: Power and toughness start from characteristic-defining abilities.
  fr: La force et l'endurance partent des capacités de définition de caractéristique.
  ja: パワーとタフネスは、まず特性定義能力で決める。

613.4b:
  en: Effects that fix power or toughness at a value apply before any bonus, even an older bonus.
  fr: Les effets qui fixent la force ou l'endurance à une valeur s'appliquent avant tout bonus, même plus ancien.
  ja: パワーやタフネスを特定の値にする効果は、より古い修整よりも先に適用する。

613.4c:
  en: Bonuses and penalties, including counters, are added to the values obtained so far.
  fr: Les bonus et malus, marqueurs compris, s'ajoutent aux valeurs déjà obtenues.
  ja: カウンターを含む増減は、そこまでに得た値に加える。

613.4d:
  en: Switching power and toughness comes after every bonus, even a newer bonus.
  fr: L'interversion de la force et de l'endurance vient après tout bonus, même plus récent.
  ja: パワーとタフネスの入れ替えは、より新しい修整よりも後に適用する。

613.5:
  en: Characteristics are always up to date, with no delay.
  fr: Les caractéristiques sont toujours à jour, sans délai.
  ja: 特性は遅れなく常に更新される。

613.6:
  en: Once an effect has begun to apply, its later parts apply to the same objects, even if its ability is lost meanwhile.
  fr: Dès qu'un effet a commencé à s'appliquer, la suite s'applique aux mêmes objets, même si sa capacité est perdue entre-temps.
  ja: 適用され始めた効果は、途中でその能力が失われても、残りの部分が同じオブジェクトに適用される。

613.7:
  en: Effects in one layer normally apply oldest first, so the newest has the last word.
  fr: Dans une même couche, les effets s'appliquent normalement du plus ancien au plus récent, qui a donc le dernier mot.
  ja: 同じ種類別の効果は通常、タイムスタンプの古い順に適用するので、最も新しいものが優先される。

613.7a:
  en: A static ability's effect dates from its object or from the effect that granted the ability, taking the more recent.
  fr: "L'effet d'une capacité statique date de son objet ou de l'effet qui a conféré la capacité : on retient le plus récent."
  ja: 常在型能力の効果のタイムスタンプは、それを持つオブジェクトと、その能力を与えた効果のうち、新しいほうに合わせる。

613.7b:
  en: An effect from a resolving spell or ability dates from its creation.
  fr: L'effet d'un sort ou d'une capacité qui se résout date de sa création.
  ja: 呪文や能力の解決による効果は、生じた瞬間がタイムスタンプになる。

613.7c:
  en: Counters of the same kind on an object share the timestamp of the newest.
  fr: Les marqueurs de même sorte sur un objet partagent l'horodatage du plus récent.
  ja: オブジェクト上の同種のカウンターは、最も新しいもののタイムスタンプを共有する。

613.7d:
  en: An object's timestamp dates from its move to its zone.
  fr: L'horodatage d'un objet date de son passage dans sa zone.
  ja: オブジェクトのタイムスタンプは、その領域に移った時点のものである。

613.7e:
  en: Attaching an Aura, Equipment or Fortification renews its timestamp.
  fr: Attacher une aura, un équipement ou une fortification renouvelle son horodatage.
  ja: オーラ、装備品、城砦をつけると、そのタイムスタンプは新しくなる。

613.8:
  en: Within a layer, dependency beats timestamps.
  fr: Dans une couche, la dépendance l'emporte sur l'horodatage.
  ja: 同じ種類別の中では、依存性がタイムスタンプに優先する。

613.8a:
  en: An effect depends on another in its layer that would change its existence, text, scope or action. Both or neither must come from characteristic-defining abilities.
  fr: Un effet dépend d'un autre de sa couche qui changerait son existence, son texte, son étendue ou son action. Tous deux doivent venir de capacités de définition de caractéristique, ou aucun.
  ja: 効果は、その存在、文章、範囲、働きを変える同じ種類別のものに依存する。一方だけが特性定義能力による場合は除く。

613.8b:
  en: An effect waits for those it depends on. If that is circular, use timestamps.
  fr: Un effet attend ceux dont il dépend. Si c'est circulaire, suivez l'horodatage.
  ja: 効果は、依存する先の適用を待つ。循環していればタイムスタンプに従う。

613.9:
  en: When continuous effects conflict, the last applied prevails.
  fr: Quand des effets continus s'opposent, le dernier appliqué l'emporte.
  ja: 継続的効果が食い違えば、最後に適用したものが勝る。

613.11:
  en: Effects on the rules themselves apply after all layers.
  fr: Les effets sur les règles elles-mêmes s'appliquent après toutes les couches.
  ja: ルールそのものへの効果は、すべての種類別の後に適用する。

614.1:
  en: A replacement effect changes an event as it is about to happen.
  fr: Un effet de remplacement change un événement sur le point de se produire.
  ja: 置換効果は、起ころうとしているイベントを変える。

614.1a:
  en: “Instead” signals a replacement effect.
  fr: « À la place » signale un effet de remplacement.
  ja: 「代わりに」は置換効果の目印である。

614.1b:
  en: To skip something is to replace it with nothing.
  fr: Passer quelque chose, c'est le remplacer par rien.
  ja: 飛ばすとは、何もしないことに置き換えることである。

614.1c:
  en: “Enters with”, “enters as” and choices made on the way in are replacement effects, so they do not use the stack.
  fr: « Arrive avec », « arrive comme » et les choix faits à ce moment sont des effets de remplacement, qui n'utilisent donc pas la pile.
  ja: 「～を持って出る」「～として出る」や、その際に行う選択は置換効果なので、スタックを使わない。

614.1d:
  en: “Enters tapped” and similar wording is a replacement effect.
  fr: « Arrive engagé » et les formules semblables sont un effet de remplacement.
  ja: 「タップ状態で出る」などの表現は置換効果である。

614.4:
  en: A replacement effect cannot undo an event that is already over.
  fr: Un effet de remplacement ne peut pas défaire un événement déjà passé.
  ja: 置換効果は、すでに起きたイベントを取り消せない。

614.5:
  en: A replacement effect applies to an event only once, never to its own result.
  fr: Un effet de remplacement ne s'applique qu'une fois à un événement, jamais à son propre résultat.
  ja: 置換効果はイベントに１回だけ適用され、自身の結果には適用されない。

614.6:
  en: Only the new event happens, and only it can trigger abilities.
  fr: Seul le nouvel événement a lieu, et lui seul peut déclencher des capacités.
  ja: 起こるのは新しいイベントだけで、能力を誘発させるのもそれだけである。

614.7:
  en: Without its event, a replacement effect does nothing.
  fr: Sans son événement, un effet de remplacement ne fait rien.
  ja: イベントが起きなければ、置換効果は何もしない。

614.7a:
  en: 0 damage is not an event, so nothing can increase it.
  fr: "0 blessure n'est pas un événement : rien ne peut donc l'augmenter."
  ja: ０点のダメージはイベントではないので、増やせない。

614.9:
  en: Redirection sends the same damage to another recipient. It fails if either recipient is gone or can no longer take it.
  fr: La redirection reporte les mêmes blessures sur un autre destinataire. Elle échoue si l'un des deux a disparu ou n'est plus de nature à en subir.
  ja: 移し替えは、同じダメージを別の相手に受けさせる。どちらかがいなくなっていたり、受けられなくなっていたりすれば働かない。

614.10:
  en: Once a turn, step or phase has begun, it is too late to skip it. The next is affected.
  fr: Il est trop tard pour passer une étape, une phase ou un tour déjà commencé. Le suivant est affecté.
  ja: すでに始まったステップ、フェイズ、ターンは飛ばせない。次回に適用される。

614.11:
  en: Drawing can be replaced even with an empty library.
  fr: Piocher peut être remplacé même avec une bibliothèque vide.
  ja: ライブラリーが空でも、引くことは置換できる。

614.12:
  en: To know which replacement effects change how a permanent enters, consider it as it would be on the battlefield. Its own apply only if they concern it alone, not a group that includes it.
  fr: Pour savoir quels effets de remplacement changent la façon dont un permanent arrive, considérez-le tel qu'il serait sur le champ de bataille. Les siens ne s'appliquent que s'ils le concernent lui seul, et non un groupe dont il fait partie.
  ja: パーマネントの出方をどの置換効果が変えるかは、戦場にあると仮定した姿で判断する。それ自身が持つものは、自身を含む集団ではなく自身だけに働く場合にのみ適用する。

614.15:
  en: A spell or ability may replace part of its own result. That applies before other replacement effects.
  fr: Un sort ou une capacité peut remplacer une partie de son propre résultat. Cela s'applique avant les autres effets de remplacement.
  ja: 呪文や能力は、自身の結果の一部を置換することがある。それは他の置換効果より先に適用する。

614.17:
  en: A prohibition is not a replacement effect, though it works similarly.
  fr: Une interdiction n'est pas un effet de remplacement, même si elle fonctionne de façon voisine.
  ja: 禁止は置換効果ではないが、似た働きをする。

615.1:
  en: A prevention effect stops some or all damage just before it is dealt.
  fr: Un effet de prévention arrête tout ou partie des blessures juste avant qu'elles soient infligées.
  ja: 軽減効果は、与えられる直前のダメージの一部または全部を止める。

615.1a:
  en: “Prevent” signals a prevention effect.
  fr: « Prévenez » signale un effet de prévention.
  ja: 「軽減する」は軽減効果の目印である。

615.4:
  en: Damage already dealt cannot be prevented.
  fr: Les blessures déjà infligées ne peuvent pas être prévenues.
  ja: すでに与えられたダメージは軽減できない。

615.6:
  en: Prevented damage counts as never dealt, though what takes its place can trigger abilities.
  fr: Des blessures prévenues comptent comme jamais infligées, mais ce qui en tient lieu peut déclencher des capacités.
  ja: 軽減されたダメージは与えられなかったものとして扱うが、それに代わって起きたことで能力が誘発することはある。

615.7:
  en: “Prevent the next 3 damage” is used up point by point, possibly over several events.
  fr: « Prévenez les 3 prochaines blessures » s'épuise point par point, parfois sur plusieurs événements.
  ja: 「次のダメージを３点軽減する」は点数分ずつ消費され、複数のイベントにまたがることもある。

615.8:
  en: “The next time” prevents a source's damage just once, whatever the amount.
  fr: « La prochaine fois » ne prévient les blessures d'une source qu'une fois, quelle qu'en soit la quantité.
  ja: 「次に」は、点数によらず、発生源のダメージを１回だけ軽減する。

615.10:
  en: A static ability that prevents a fixed amount does so anew for each event.
  fr: Une capacité statique qui prévient une quantité fixe le refait à chaque événement.
  ja: 一定量を軽減する常在型能力は、イベントごとに改めて働く。

615.12:
  en: If damage cannot be prevented, a prevention effect stops none and is not used up. Its other parts still happen.
  fr: Si des blessures ne peuvent pas être prévenues, un effet de prévention n'en arrête aucune et ne s'épuise pas. Le reste de son texte a quand même lieu.
  ja: 軽減できないダメージに対し、軽減効果は何も止めず、消費もされない。それ以外の部分は行われる。

616.1:
  en: When several effects would replace or prevent an event, the affected player picks which goes first. For an object, its controller picks, or failing that its owner.
  fr: Quand plusieurs effets devraient remplacer ou prévenir un événement, le joueur affecté choisit le premier. Pour un objet, c'est son contrôleur qui choisit, ou à défaut son propriétaire.
  ja: 複数の効果がイベントを置換または軽減しようとするなら、影響を受けるプレイヤーが先に適用するものを選ぶ。オブジェクトの場合は、そのコントローラー（いなければオーナー）が選ぶ。

616.1a:
  en: Self-replacement effects go first.
  fr: Les effets d'auto-remplacement passent en premier.
  ja: 自己置換効果が最初である。

616.1b:
  en: Next come effects that change who will control the entering object.
  fr: Viennent ensuite les effets qui changent qui contrôlera l'objet qui arrive.
  ja: 次は、出るオブジェクトを誰がコントロールするかを変える効果である。

616.1c:
  en: Then come effects that make an object enter as a copy.
  fr: Puis viennent les effets qui font arriver un objet comme une copie.
  ja: その次は、オブジェクトをコピーとして出す効果である。

616.1e:
  en: When no special order applies, choose freely among the effects.
  fr: Si aucun ordre particulier ne s'impose, choisissez librement parmi les effets.
  ja: 特別な順序がなければ、効果を自由に選べる。

616.1f:
  en: After each effect, check which still apply and choose again.
  fr: Après chaque effet, vérifiez lesquels s'appliquent encore et choisissez de nouveau.
  ja: 効果を適用するたびに、まだ当てはまるものを確認して選び直す。

616.2:
  en: "Replacement effects can chain: a changed event may now match another."
  fr: "Les effets de remplacement peuvent s'enchaîner : un événement changé peut correspondre à un autre d'entre eux."
  ja: 置換効果は連鎖しうる。変化したイベントが別のものに当てはまることがある。
