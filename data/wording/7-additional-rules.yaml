# Model-written, unofficial explanations of chapter 7. Rule numbers are those of 2026-08-07.

700.1:
  en: What is a single event for an ability may be several for another.
  fr: Ce qui est un seul événement pour une capacité peut en être plusieurs pour une autre.
  ja: ある能力にとって１つのイベントが、別のものにとっては複数のこともある。

700.2:
  en: Each bulleted option that you are told to choose among is a mode.
  fr: Chaque option de la liste à puces où l'on vous dit de choisir est un mode.
  ja: 選ぶよう指示された箇条書きの各項目がモードである。

700.2a:
  en: Choose modes while casting or activating. You cannot pick any that lacks a legal target it needs.
  fr: Choisissez les modes au moment de lancer ou d'activer. Ceux à qui manque une cible légale requise sont exclus.
  ja: モードは唱える際や起動する際に選ぶ。必要な適正な対象がないものは選べない。

700.2b:
  en: A triggered ability's mode is chosen as it goes on the stack, before any response.
  fr: Le mode d'une capacité déclenchée se choisit quand elle va sur la pile, avant toute réponse.
  ja: 誘発型能力のモードは、対応される前、スタックに置く際に選ぶ。

700.2d:
  en: You may repeat a mode only if the text allows it.
  fr: Vous ne pouvez répéter un mode que si le texte le permet.
  ja: 同じモードを重ねて選べるのは、文章が認める場合だけである。

700.2g:
  en: A copy keeps the original's modes.
  fr: Une copie garde les modes de l'original.
  ja: コピーは元のモードを保つ。

700.4:
  en: To die is to go from the battlefield to a graveyard, whatever the cause.
  fr: Mourir, c'est passer du champ de bataille à un cimetière, quelle qu'en soit la cause.
  ja: 原因を問わず、戦場から墓地へ行くことを「死亡する」という。

700.5:
  en: For devotion, count the color's symbols in your permanents' mana costs.
  fr: Pour la dévotion, comptez les symboles de la couleur dans les coûts de mana de vos permanents.
  ja: 信心は、自分のパーマネントのマナ・コストにあるその色のシンボルの数である。

700.6:
  en: Artifacts, Sagas and anything legendary are historic.
  fr: Les artefacts, les sagas et tout ce qui est légendaire sont historiques.
  ja: アーティファクト、英雄譚、伝説のものは歴史的である。

700.7:
  en: “This creature” still means the same object after its type changes.
  fr: « Cette créature » désigne toujours le même objet après un changement de type.
  ja: 「このクリーチャー」は、タイプが変わっても同じオブジェクトを指す。

700.9:
  en: Your permanent is modified by any counter, any Equipment, or an Aura that you control.
  fr: Votre permanent est modifié par tout marqueur, tout équipement, ou une aura que vous contrôlez.
  ja: 自分のパーマネントは、カウンター、装備品、自分がコントロールするオーラのいずれかがあれば改善されている。

701.1:
  en: Most verbs on a card have their everyday meaning. Those that the rules define precisely are keyword actions.
  fr: La plupart des verbes d'une carte ont leur sens courant. Ceux que les règles définissent précisément sont des actions mot-clé.
  ja: カードに書かれた動詞の大半は、日常の意味で使われる。ルールが厳密に定義しているものがキーワード処理である。

702.1:
  en: A keyword ability is a short name that stands for a longer rule. It works the same whether or not reminder text is printed.
  fr: Une capacité à mot-clé est un nom court qui tient lieu d'une règle plus longue. Elle fonctionne de la même façon, qu'un aide-mémoire soit imprimé ou non.
  ja: キーワード能力は、長いルールの代わりとなる短い名前である。注釈文が印刷されていてもいなくても、同じように働く。

703.3:
  en: Turn-based actions come before state-based actions and priority.
  fr: Les actions basées sur le tour précèdent les actions basées sur l'état et la priorité.
  ja: ターン起因処理は、状況起因処理や優先権より先である。

704.1:
  en: State-based actions are automatic, and nobody can respond to them.
  fr: Les actions basées sur l'état sont automatiques, et nul ne peut y répondre.
  ja: 状況起因処理は自動的に行われ、誰も対応できない。

704.2:
  en: No player controls state-based actions.
  fr: Aucun joueur ne contrôle les actions basées sur l'état.
  ja: 状況起因処理は、どのプレイヤーもコントロールしない。

704.3:
  en: Just before anyone gets priority, all due state-based actions happen together. Check again until none is left.
  fr: Juste avant que quiconque ait la priorité, toutes les actions basées sur l'état requises ont lieu ensemble. Revérifiez jusqu'à ce qu'il n'en reste aucune.
  ja: 誰かが優先権を得る直前に、該当する状況起因処理をすべて同時に行う。なくなるまで確認を繰り返す。

704.4:
  en: A creature survives having toughness 0 only briefly while something resolves.
  fr: Une créature survit si son endurance n'est de 0 que brièvement pendant que quelque chose se résout.
  ja: 解決中に一時的にタフネスが０になっただけなら、クリーチャーは生き残る。

704.5a:
  en: You lose at 0 life or less.
  fr: Vous perdez à 0 point de vie ou moins.
  ja: ライフが０点以下なら敗北する。

704.5b:
  en: You lose if you tried to draw from an empty library since the last check.
  fr: Vous perdez si vous avez tenté de piocher dans une bibliothèque vide depuis la dernière vérification.
  ja: 前回の確認以降に空のライブラリーから引こうとしていれば敗北する。

704.5c:
  en: You lose with at least ten poison counters. Two-Headed Giant has its own limit.
  fr: Vous perdez avec au moins dix marqueurs « poison ». Le Troll à deux têtes a sa propre limite.
  ja: 毒カウンターが10個以上なら敗北する。双頭巨人戦には別の基準がある。

704.5d:
  en: State-based actions remove any token found off the battlefield.
  fr: Les actions basées sur l'état font disparaître tout jeton trouvé hors du champ de bataille.
  ja: 戦場の外にあるトークンは、状況起因処理で消える。

704.5e:
  en: "Copies vanish when out of place: a spell's copy survives only on the stack, and a card's copy only there or on the battlefield."
  fr: "Une copie disparaît hors de sa place : la copie d'un sort ne subsiste que sur la pile, la copie d'une carte que sur la pile ou le champ de bataille."
  ja: コピーは本来の場所以外では消滅する。呪文のコピーが残れるのはスタックだけ、カードのコピーが残れるのはスタックと戦場だけである。

704.5f:
  en: A creature with toughness 0 or less goes to the graveyard. It is not destroyed, so indestructible does not help.
  fr: Une créature d'endurance 0 ou moins va au cimetière. Elle n'est pas détruite, donc l'indestructible n'y change rien.
  ja: タフネスが０以下のクリーチャーは墓地に置かれる。破壊ではないので、破壊不能でも防げない。

704.5g:
  en: State-based actions destroy a creature whose marked damage is at least its positive toughness. Regeneration can save it.
  fr: Les actions basées sur l'état détruisent une créature dont les blessures atteignent son endurance, si celle-ci est positive. La régénération peut la sauver.
  ja: 負っているダメージがタフネス（１以上）に達したクリーチャーは、状況起因処理で破壊される。再生で救うことはできる。

704.5h:
  en: Any damage from a source with deathtouch gets a creature destroyed at the next check.
  fr: Toute blessure d'une source avec le contact mortel fait détruire une créature à la vérification suivante.
  ja: 接死を持つ発生源からダメージを受けたクリーチャーは、次の確認で破壊される。

704.5i:
  en: A planeswalker with no loyalty left goes to the graveyard.
  fr: Un planeswalker qui n'a plus de loyauté va au cimetière.
  ja: 忠誠度がなくなったプレインズウォーカーは墓地に置かれる。

704.5j:
  en: If you control legendary permanents that share a name, choose which to keep. The others go to the graveyard.
  fr: Si vous contrôlez des permanents légendaires de même nom, choisissez lequel garder. Les autres vont au cimetière.
  ja: 同じ名前の伝説のパーマネントを複数コントロールしていれば、残す１つを選ぶ。他は墓地に置かれる。

704.5k:
  en: Only the newest world permanent stays. In a tie, none does.
  fr: Seul le permanent du monde le plus récent reste. En cas d'égalité, aucun ne reste.
  ja: ワールド・パーマネントは最も新しいものだけが残る。同時なら何も残らない。

704.5m:
  en: "State-based actions clear away any Aura without a legal bearer: it goes to its owner's graveyard."
  fr: "Les actions basées sur l'état écartent toute aura sans porteur légal : elle va au cimetière de son propriétaire."
  ja: 適正なつけ先のないオーラは、状況起因処理で片づけられ、オーナーの墓地へ行く。

704.5n:
  en: State-based actions take an Equipment or Fortification off an illegal bearer, and leave it on the battlefield.
  fr: Les actions basées sur l'état détachent d'un porteur illégal un équipement ou une fortification, qui reste sur le champ de bataille.
  ja: 不適正な相手についている装備品や城砦は、状況起因処理ではずれるが、戦場には残る。

704.5p:
  en: State-based actions take a creature or battle off its host, and likewise any permanent of a type that cannot be attached. It stays on the battlefield.
  fr: Les actions basées sur l'état détachent de son porteur une créature, une bataille ou tout permanent d'un type qui ne s'attache pas. Il reste sur le champ de bataille.
  ja: クリーチャーやバトル、またはつけられないタイプのパーマネントが何かについていれば、状況起因処理ではずれ、戦場には残る。

704.5q:
  en: Remove +1/+1 and -1/-1 counters in pairs until either kind is gone.
  fr: Retirez les marqueurs +1/+1 et -1/-1 par paires jusqu'à épuiser l'une des sortes.
  ja: +1/+1と-1/-1のカウンターを、どちらかがなくなるまで同数ずつ取り除く。

704.5s:
  en: A Saga at its last chapter is sacrificed once its chapter abilities have left the stack.
  fr: Une saga à son dernier chapitre est sacrifiée quand ses capacités de chapitre ont quitté la pile.
  ja: 最後の章に達した英雄譚は、章能力がスタックを離れた後で生け贄に捧げられる。

704.5v:
  en: A Siege with no defense left goes to the graveyard, once none of its triggered abilities is waiting.
  fr: Un siège qui n'a plus de défense va au cimetière, dès qu'aucune de ses capacités déclenchées n'est en attente.
  ja: 守備値がなくなった包囲戦は、その誘発型能力が残っていなければ墓地に置かれる。

704.6c:
  en: You lose once a single commander has dealt you at least 21 combat damage in total.
  fr: Vous perdez dès qu'un même commandant vous a infligé au moins 21 blessures de combat au total.
  ja: 同じ統率者から合計21点以上の戦闘ダメージを与えられると敗北する。

704.7:
  en: A single replacement effect covers simultaneous state-based actions with the same result.
  fr: Un seul effet de remplacement couvre les actions basées sur l'état simultanées de même résultat.
  ja: 同じ結果になる同時の状況起因処理は、１つの置換効果でまとめて扱う。

704.8:
  en: A permanent removed by state-based actions is remembered as it was before that whole batch.
  fr: Un permanent retiré par des actions basées sur l'état est mémorisé tel qu'il était avant toute cette série.
  ja: 状況起因処理で去ったパーマネントは、その一連の処理の前の姿で参照される。

707.2:
  en: A copy takes what is printed, as changed by other copying, being face down and certain choices on entering; for a spell, the choices made in casting too. Counters, status and other effects stay behind.
  fr: Une copie reprend ce qui est imprimé, tel que le modifient d'autres copies, le statut face cachée et certains choix faits à l'arrivée ; pour un sort, les choix faits en le lançant aussi. Marqueurs, statut et autres effets ne suivent pas.
  ja: コピーが写し取るのは、印刷された内容に、他のコピー効果、裏向きであること、戦場に出る際の一部の選択を反映したもので、呪文なら唱えたときの選択も含む。カウンター、位相、その他の効果は写らない。

707.2a:
  en: A copy gets the original's colors and abilities, without duplicates.
  fr: Une copie reçoit les couleurs et les capacités de l'original, sans doublon.
  ja: コピーは元の色と能力を、重複なく得る。

707.2b:
  en: Later changes to the original do not carry over to the copy.
  fr: Les changements ultérieurs de l'original ne se reportent pas sur la copie.
  ja: 元のものが後で変化しても、コピーには及ばない。

707.3:
  en: Copying a copy gives what it has become, not its printed card.
  fr: Copier une copie donne ce qu'elle est devenue, pas sa carte imprimée.
  ja: コピーをコピーすると、印刷されたカードではなく、変化後の姿になる。

707.4:
  en: A permanent that starts copying something else does not enter again. Other effects on it continue.
  fr: Un permanent qui se met à copier autre chose n'arrive pas de nouveau. Les autres effets sur lui continuent.
  ja: 別のものをコピーし直したパーマネントは、改めて出るわけではない。他の効果も続く。

707.5:
  en: What enters as a copy already has the original's abilities, including those about its arrival.
  fr: Ce qui arrive comme une copie a déjà les capacités de l'original, y compris celles liées à sa venue.
  ja: コピーとして出るものは、登場に関するものも含め、最初から元の能力を持つ。

707.6:
  en: Choices made for the original are not copied. You make your own as the new permanent enters.
  fr: Les choix faits pour l'original ne sont pas copiés. Vous faites les vôtres quand le nouveau permanent arrive.
  ja: 元のものへの選択はコピーされない。新しいパーマネントが出る際に自分で選ぶ。

707.8:
  en: Copying a permanent with two faces copies the one that is showing.
  fr: Copier un permanent à deux faces, c'est copier celle qui est visible.
  ja: ２つの面を持つパーマネントをコピーすると、見えている面がコピーされる。

707.9a:
  en: An ability added while copying becomes part of the copiable values.
  fr: Une capacité ajoutée en copiant fait partie des valeurs copiables.
  ja: コピーする際に加えられた能力は、コピー可能な値の一部になる。

707.10:
  en: A copy on the stack keeps the original's modes, targets and X. It was not cast or activated.
  fr: Une copie sur la pile garde les modes, les cibles et le X de l'original. Elle n'a été ni lancée ni activée.
  ja: スタック上のコピーは、元のモード、対象、Ｘを保つ。唱えたことにも起動したことにもならない。

707.10a:
  en: A copy of a spell vanishes outside the stack.
  fr: Une copie de sort disparaît hors de la pile.
  ja: 呪文のコピーは、スタック以外では消滅する。

707.10b:
  en: Copying an ability does not change its source.
  fr: Copier une capacité ne change pas sa source.
  ja: 能力をコピーしても、発生源は変わらない。

707.10c:
  en: You can change a copy's targets only if the effect says so. You may then keep any, even if illegal, but those you change must be legal.
  fr: Vous ne pouvez changer les cibles d'une copie que si l'effet le dit. Vous pouvez alors en garder, même illégales, mais celles que vous changez doivent être légales.
  ja: コピーの対象を変更できるのは、効果が認める場合だけである。その際、不適正でもそのままにできるが、変更するものは適正でなければならない。

707.10f:
  en: A copy of a permanent spell resolves into a token.
  fr: Une copie d'un sort de permanent se résout en jeton.
  ja: パーマネント呪文のコピーは、解決されるとトークンになる。

707.12:
  en: To cast a copy of an object, create it in the original's zone and cast it from there, while what allows it resolves. It is then an ordinary spell.
  fr: Pour lancer la copie d'un objet, on la crée dans la zone de l'original et on la lance de là, pendant que ce qui le permet se résout. C'est ensuite un sort ordinaire.
  ja: オブジェクトのコピーを唱えるには、元のものがある領域にそれを生成し、認めたものの解決中にそこから唱える。その後は普通の呪文である。

708.2:
  en: While face down, an object has only the characteristics given by what hid it.
  fr: Face cachée, un objet n'a que les caractéristiques données par ce qui l'a masqué.
  ja: 裏向きのオブジェクトは、そうさせたものが定める特性だけを持つ。

708.2a:
  en: By default, a face-down permanent is a blank, nameless 2/2 creature.
  fr: Par défaut, un permanent face cachée est une créature 2/2 sans texte ni nom.
  ja: 裏向きのパーマネントは、原則として文章も名前もない2/2のクリーチャーである。

708.3:
  en: When a card enters face down, its own abilities about its arrival do nothing.
  fr: Quand une carte arrive face cachée, ses propres capacités liées à sa venue ne font rien.
  ja: カードが裏向きで出るとき、それ自身が持つ、出ることに関する能力は働かない。

708.4:
  en: When you cast a spell face down, effects ignore its hidden characteristics.
  fr: Quand vous lancez un sort face cachée, les effets ignorent ses caractéristiques masquées.
  ja: 呪文を裏向きで唱えるとき、効果は隠れた特性を見ない。

708.5:
  en: You may always look at the face-down spells and permanents you control, but not at anyone else's.
  fr: Vous pouvez toujours regarder les sorts et permanents face cachée que vous contrôlez, mais pas ceux des autres.
  ja: 自分がコントロールする裏向きの呪文やパーマネントはいつでも見られるが、他人のものは見られない。

708.6:
  en: Everyone must be able to tell your face-down objects apart.
  fr: Chacun doit pouvoir distinguer vos objets face cachée.
  ja: 自分の裏向きのオブジェクトは、誰でも区別できるようにする。

708.8:
  en: A permanent turned face up does not enter again. Effects on it continue.
  fr: Un permanent retourné face visible n'arrive pas de nouveau. Les effets sur lui continuent.
  ja: 表向きになったパーマネントは、改めて出るわけではない。効果も続く。

708.9:
  en: Reveal your face-down permanent when it leaves the battlefield, and such a spell when it goes anywhere but there. Reveal them all when the game ends or you leave it.
  fr: Révélez votre permanent face cachée quand il quitte le champ de bataille, et un tel sort quand il va ailleurs que là. Révélez-les tous quand la partie se termine ou que vous la quittez.
  ja: 自分の裏向きのパーマネントは戦場を離れるときに、同様の呪文はそこ以外へ移るときに公開する。ゲームが終わるときや自分が抜けるときは、すべて公開する。

708.10:
  en: If a face-down permanent becomes a copy, that shows only once it is face up.
  fr: Si un permanent face cachée devient une copie, cela ne se voit qu'une fois face visible.
  ja: 裏向きのパーマネントがコピーになっても、それが現れるのは表向きになってからである。

709.3:
  en: To cast a split card, first pick a half.
  fr: Pour lancer une carte double, choisissez d'abord une moitié.
  ja: 分割カードを唱えるには、まず片方を選ぶ。

709.3a:
  en: The other half has no bearing on whether you can cast it.
  fr: L'autre moitié n'influe pas sur le droit de la lancer.
  ja: 唱えられるかどうかに、もう片方は関係しない。

709.3b:
  en: As a spell, a split card is just the half that was cast.
  fr: En tant que sort, une carte double se réduit à la moitié lancée.
  ja: 呪文としての分割カードは、唱えた半分だけである。

709.4:
  en: Off the stack, both halves of a split card count together.
  fr: Hors de la pile, les deux moitiés d'une carte double comptent ensemble.
  ja: スタック以外では、分割カードの両方の半分を合わせて扱う。

709.4b:
  en: Outside the stack, a split card's colors and mana value come from both halves.
  fr: Hors de la pile, les couleurs et la valeur de mana d'une carte double viennent des deux moitiés.
  ja: スタック以外では、分割カードの色とマナ総量は両方の半分で決まる。

709.5d:
  en: A Room enters with the door that was cast unlocked. If it was not cast, both are locked.
  fr: Une pièce arrive avec l'accès lancé déverrouillé. Si elle n'a pas été lancée, les deux sont verrouillés.
  ja: 部屋は、唱えたドアが開放された状態で出る。唱えていなければ、どちらのドアも閉じている。

710.2:
  en: The upside-down part of a flip card counts only for a permanent that has flipped.
  fr: La partie à l'envers d'une carte à inversion ne compte que pour un permanent inversé.
  ja: 反転カードの逆さの部分は、反転したパーマネントでだけ有効になる。

712.8a:
  en: Away from the stack and the battlefield, only the front of a double-faced card counts.
  fr: Hors de la pile et du champ de bataille, seul compte le recto d'une carte recto-verso.
  ja: スタックと戦場以外では、両面カードは第１面だけが有効になる。

712.8c:
  en: A spell cast transformed uses its back face, but takes its mana value from the other side.
  fr: Un sort lancé transformé utilise son verso, mais tire sa valeur de mana de l'autre côté.
  ja: 変身させた状態で唱えた呪文は第２面を使うが、マナ総量は反対側で決まる。

712.8d:
  en: While the front face shows, the other side gives no characteristics.
  fr: Tant que le recto est visible, l'autre côté ne donne aucune caractéristique.
  ja: 第１面が見えている間、反対側の特性はない。

712.8e:
  en: A nonmodal back face takes its mana value from the other side. A copy of it has 0.
  fr: Un verso non modal tire sa valeur de mana de l'autre côté. Sa copie a 0.
  ja: モードを持たない第２面のマナ総量は反対側で決まる。そのコピーでは０である。

712.8f:
  en: On the stack and battlefield, only the visible side of a modal double-faced card counts.
  fr: Sur la pile et le champ de bataille, seul compte le côté visible d'une carte recto-verso modale.
  ja: スタックと戦場では、モードを持つ両面カードは見えている側だけを使う。

712.9:
  en: A single-faced card cannot transform, even as a copy of something that can. Nor can a meld card.
  fr: Une carte à face unique ne peut pas se transformer, même en tant que copie de ce qui le peut. Une carte à assimilation non plus.
  ja: 片面のカードは、それが可能なもののコピーであっても変身できない。合体カードも同様である。

712.10:
  en: A permanent cannot transform into an instant or sorcery.
  fr: Un permanent ne peut pas se transformer en éphémère ou en rituel.
  ja: パーマネントはインスタントやソーサリーには変身できない。

712.11:
  en: Unless something says otherwise, casting a double-faced card uses its front.
  fr: À moins que quelque chose n'indique le contraire, on lance le recto d'une carte recto-verso.
  ja: 特に指示がなければ、両面カードは第１面で唱える。

712.11a:
  en: A card cast transformed is on the stack with its back face showing.
  fr: Une carte lancée transformée est sur la pile avec son verso visible.
  ja: 変身させた状態で唱えたカードは、第２面を見せてスタックに置かれる。

712.11b:
  en: To cast a modal double-faced card, first pick a side.
  fr: Pour lancer une carte recto-verso modale, choisissez d'abord un côté.
  ja: モードを持つ両面カードを唱えるには、まずどちらの側かを選ぶ。

712.12:
  en: You may play either side of a modal double-faced card if that side is a land.
  fr: Vous pouvez jouer l'un ou l'autre côté d'une carte recto-verso modale si ce côté est un terrain.
  ja: モードを持つ両面カードは、土地である側ならどちらでもプレイできる。

712.13:
  en: A double-faced permanent spell normally keeps its face as it resolves.
  fr: Un sort de permanent recto-verso garde normalement sa face en se résolvant.
  ja: 両面のパーマネント呪文は、通常、解決されても同じ面のままである。

712.14:
  en: A double-faced card that enters the battlefield without passing through the stack normally shows its front.
  fr: Une carte recto-verso qui arrive sur le champ de bataille sans passer par la pile montre normalement son recto.
  ja: スタックを経ずに戦場に出る両面カードは、通常、第１面で出る。

712.16:
  en: A double-faced permanent cannot be turned face down.
  fr: Un permanent recto-verso ne peut pas être retourné face cachée.
  ja: 両面のパーマネントを裏向きにすることはできない。

712.18:
  en: A permanent that transforms is the same object, and effects on it continue.
  fr: Un permanent qui se transforme reste le même objet, et les effets sur lui continuent.
  ja: 変身したパーマネントは同じオブジェクトであり、効果も続く。

712.21:
  en: A melded permanent leaves the battlefield as a whole, and becomes two cards in its new zone.
  fr: Un permanent assimilé quitte le champ de bataille d'un bloc, et devient deux cartes dans sa nouvelle zone.
  ja: 合体したパーマネントは１つとして戦場を離れ、移動先では２枚のカードになる。

714.2b:
  en: A chapter triggers when added lore counters bring the total from below its number to at least that.
  fr: Un chapitre se déclenche quand l'ajout de marqueurs « sapience » fait atteindre ou dépasser son numéro à un total qui était inférieur.
  ja: 章は、伝承カウンターが置かれて合計がその番号未満からそれ以上になると誘発する。

714.2d:
  en: The last chapter is the highest that the Saga has.
  fr: Le dernier chapitre est le plus élevé de la saga.
  ja: 最後の章とは、その英雄譚で番号が最大のものである。

714.3a:
  en: Without read ahead, a Saga enters with a lore counter.
  fr: Sans la lecture rapide, une saga arrive avec un marqueur « sapience ».
  ja: 先読がなければ、英雄譚は伝承カウンターを１個持って出る。

714.3b:
  en: With read ahead, you choose the number of lore counters on it at the start, up to its last chapter.
  fr: Avec la lecture rapide, vous choisissez son nombre initial de marqueurs « sapience », jusqu'à son dernier chapitre.
  ja: 先読があれば、最初の伝承カウンターの数を最後の章までの範囲で選ぶ。

714.3c:
  en: Your Sagas each get a lore counter as your first main phase starts, before anyone can act.
  fr: Vos sagas reçoivent chacune un marqueur « sapience » au début de votre première phase principale, avant que quiconque agisse.
  ja: 自分の最初のメイン・フェイズの開始時、誰かが行動する前に、自分の各英雄譚に伝承カウンターを１個置く。

714.4:
  en: A finished Saga is sacrificed only after its chapter abilities have left the stack.
  fr: Une saga achevée n'est sacrifiée qu'après que ses capacités de chapitre ont quitté la pile.
  ja: 終わりに達した英雄譚を生け贄に捧げるのは、章能力がスタックを離れた後である。

715.3:
  en: You choose between the normal card and its Adventure as you play it.
  fr: Vous choisissez entre la carte normale et son aventure au moment de la jouer.
  ja: プレイする際に、通常のカードか出来事かを選ぶ。

715.3d:
  en: A resolved Adventure goes to exile, from where its controller may later play the card's main part.
  fr: Une aventure résolue va en exil, d'où son contrôleur pourra jouer la partie principale de la carte.
  ja: 解決された出来事は追放され、コントローラーは後でそこからカードの本体をプレイできる。

715.4:
  en: The Adventure part of a card counts only while it is the spell on the stack.
  fr: La partie aventure d'une carte ne compte que lorsqu'elle est le sort sur la pile.
  ja: カードの出来事の部分は、それがスタック上の呪文である間だけ有効になる。

720.3d:
  en: A resolved Omen is shuffled back into the library of its owner.
  fr: Un présage résolu est mélangé dans la bibliothèque de son propriétaire.
  ja: 解決された前兆は、オーナーのライブラリーに戻して切り直す。

720.4:
  en: The Omen part of a card counts only while it is the spell on the stack.
  fr: La partie présage d'une carte ne compte que lorsqu'elle est le sort sur la pile.
  ja: カードの前兆の部分は、それがスタック上の呪文である間だけ有効になる。

725.1:
  en: Nobody is the monarch until an effect says so.
  fr: Personne n'est le monarque tant qu'un effet ne le dit pas.
  ja: 効果が指示するまで、統治者はいない。

725.2:
  en: The monarch draws a card as their end step starts. Whoever's creature deals them combat damage takes the title. Both are triggered abilities with no source.
  fr: Le monarque pioche une carte au début de son étape de fin. Celui dont une créature lui inflige des blessures de combat prend le titre. Ce sont des capacités déclenchées sans source.
  ja: 統治者は自分の終了ステップの開始時にカードを１枚引く。その者にクリーチャーで戦闘ダメージを与えた者がその座を奪う。どちらも発生源のない誘発型能力である。

725.3:
  en: A new monarch ousts the old.
  fr: Un nouveau monarque évince l'ancien.
  ja: 新しい統治者が現れると、前の者はその座を失う。

733.1:
  en: An illegal action is undone and its payments refunded. It triggers nothing. What changed or revealed a library is generally not reversed.
  fr: Une action illégale est annulée et ses paiements remboursés. Elle ne déclenche rien. En général, on ne revient pas sur ce qui a modifié ou révélé une bibliothèque.
  ja: 不正な処理は巻き戻し、支払いも戻す。何も誘発しない。ライブラリーを変化させたり公開したりした処理は、原則として元に戻さない。
