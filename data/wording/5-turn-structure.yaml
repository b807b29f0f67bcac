# Model-written, unofficial explanations of chapter 5. Rule numbers are those of 2026-08-07.

500.1:
  en: Every turn goes through the same five phases in order, even if nothing happens in them.
  fr: Chaque tour passe dans l'ordre par les cinq mêmes phases, même si rien ne s'y produit.
  ja: どのターンも、何も起きなくても同じ５つのフェイズを順に進む。

500.2:
  en: An empty stack does not end a step or phase. Everyone must also pass in a row.
  fr: Une pile vide ne termine pas une étape ou une phase. Il faut aussi que tous passent à la suite.
  ja: スタックが空になるだけではステップやフェイズは終わらない。全員が続けてパスする必要がある。

500.3:
  en: A step without priority ends once its actions are done.
  fr: Une étape sans priorité se termine dès que ses actions sont faites.
  ja: 優先権のないステップは、その処理が済めば終わる。

500.4:
  en: An effect lasting until a step or phase stops as that begins.
  fr: Un effet qui dure jusqu'à une étape ou une phase cesse quand elle commence.
  ja: あるステップやフェイズまで続く効果は、それが始まる際に終わる。

500.5:
  en: When a step or phase ends, effects lasting until then expire, and leftover mana is lost.
  fr: Quand une étape ou une phase se termine, les effets durant jusque-là expirent, et le mana restant est perdu.
  ja: ステップやフェイズが終わると、そこまでの効果が切れ、残ったマナは失われる。

500.6:
  en: Abilities that trigger as a step or phase begins go on the stack before anyone can act.
  fr: Les capacités qui se déclenchent au début d'une étape ou d'une phase vont sur la pile avant que quiconque agisse.
  ja: ステップやフェイズの開始時に誘発する能力は、誰かが行動する前にスタックに置かれる。

500.7:
  en: Among extra turns, the newest is taken first.
  fr: Parmi les tours supplémentaires, le plus récent vient en premier.
  ja: 追加のターンは、最も新しいものから行う。

500.8:
  en: Among extra phases added at the same point, the newest comes first.
  fr: Parmi les phases supplémentaires ajoutées au même moment, la plus récente vient en premier.
  ja: 同じ位置に追加されたフェイズは、最も新しいものから行う。

502.1:
  en: "The untap step opens with a swap, off the stack: the active player's permanents with phasing go out, and those that went out under that player's control come back."
  fr: "L'étape de dégagement s'ouvre par une permutation, sans la pile : les permanents du joueur actif qui ont le déphasage s'en vont, et ceux qui étaient partis sous le contrôle de ce joueur reviennent."
  ja: アンタップ・ステップの最初に、スタックを使わず入れ替えを行う。アクティブ・プレイヤーのフェイジングを持つパーマネントが消え、そのプレイヤーのコントロール下で消えていたものが同時に戻る。

502.3:
  en: The active player untaps all their permanents together, unless an effect says otherwise.
  fr: Le joueur actif dégage tous ses permanents ensemble, à moins qu'un effet ne s'y oppose.
  ja: 効果が妨げないかぎり、アクティブ・プレイヤーは自分のパーマネントをすべて同時にアンタップする。

502.4:
  en: Nobody gets priority in the untap step. What triggers there normally waits for the upkeep.
  fr: Personne n'a la priorité à l'étape de dégagement. Ce qui s'y déclenche attend normalement l'entretien.
  ja: アンタップ・ステップでは誰も優先権を得ない。そこで誘発したものは、通常アップキープまで待つ。

503.1:
  en: The upkeep is normally the turn's first chance to act.
  fr: L'entretien est normalement la première occasion d'agir du tour.
  ja: アップキープは通常、そのターンで最初に行動できる機会である。

504.1:
  en: The active player draws before anyone can act in this step.
  fr: Le joueur actif pioche avant que quiconque puisse agir à cette étape.
  ja: このステップでは、誰かが行動する前にアクティブ・プレイヤーが引く。

504.2:
  en: Priority comes only after the card is drawn.
  fr: La priorité ne vient qu'une fois la carte piochée.
  ja: 優先権を得るのは、カードを引いた後である。

505.1:
  en: There is a main phase before combat and another after it.
  fr: Il y a une phase principale avant le combat et une autre après.
  ja: メイン・フェイズは戦闘の前と後にある。

505.6a:
  en: Spells other than instants normally wait for your own main phase.
  fr: Les sorts autres que les éphémères attendent normalement votre propre phase principale.
  ja: インスタント以外の呪文は、通常、自分のメイン・フェイズまで待つ。

505.6b:
  en: You may play your land in either main phase, with priority and an empty stack.
  fr: Vous pouvez jouer votre terrain à l'une ou l'autre phase principale, avec la priorité et une pile vide.
  ja: 優先権がありスタックが空なら、どちらのメイン・フェイズでも土地をプレイできる。

506.1:
  en: Combat has five steps. First strike or double strike adds a second combat damage step.
  fr: Le combat a cinq étapes. L'initiative ou la double initiative ajoute une seconde étape des blessures de combat.
  ja: 戦闘には５つのステップがある。先制攻撃や二段攻撃があれば、戦闘ダメージ・ステップが増える。

506.2:
  en: Only the active player attacks. With two players, the opponent is the defending player.
  fr: Seul le joueur actif attaque. À deux joueurs, l'adversaire est le joueur défenseur.
  ja: 攻撃するのはアクティブ・プレイヤーだけである。プレイヤーが２人なら、対戦相手が防御プレイヤーである。

506.3:
  en: Only creatures attack or block. They attack players, planeswalkers or battles, not other creatures.
  fr: Seules les créatures attaquent ou bloquent. Elles attaquent des joueurs, des planeswalkers ou des batailles, pas d'autres créatures.
  ja: 攻撃やブロックができるのはクリーチャーだけである。攻撃する先はプレイヤー、プレインズウォーカー、バトルであり、他のクリーチャーではない。

506.4:
  en: A permanent drops out of combat when, among other things, it leaves the battlefield, changes controller, phases out, regenerates or loses the type that put it there.
  fr: Un permanent est retiré du combat quand, entre autres, il quitte le champ de bataille, change de contrôleur, passe hors phase, se régénère ou perd le type qui l'y faisait participer.
  ja: 戦場を離れる、コントローラーが変わる、フェイズ・アウトする、再生する、戦闘に必要なタイプを失うなどすると、パーマネントは戦闘から取り除かれる。

506.4a:
  en: Forbidding a creature to attack or block does nothing once it has been declared.
  fr: Interdire à une créature d'attaquer ou de bloquer ne fait rien une fois qu'elle est déclarée.
  ja: 指定された後で攻撃やブロックを禁じても、そのクリーチャーには影響しない。

506.4b:
  en: A creature that is tapped or untapped after being declared stays in combat and still deals damage.
  fr: Une créature engagée ou dégagée après sa déclaration reste au combat et inflige quand même ses blessures.
  ja: 指定後にタップやアンタップされたクリーチャーも戦闘に残り、ダメージを与える。

506.4c:
  en: If the attacked planeswalker or battle leaves, the creature stays in combat. Unblocked, it deals no damage.
  fr: Si le planeswalker ou la bataille attaqué disparaît, la créature reste au combat. Non bloquée, elle n'inflige pas de blessures.
  ja: 攻撃先のプレインズウォーカーやバトルが去っても、クリーチャーは戦闘に残る。ブロックされなければダメージを与えない。

506.5:
  en: “Attacks alone” means that no other creature was declared with it. Removing the others later does not count.
  fr: « Attaque seule » signifie qu'aucune autre créature n'a été déclarée avec elle. Retirer les autres ensuite ne compte pas.
  ja: 「単独で攻撃する」とは、他のクリーチャーが一緒に指定されなかったことである。後で他を取り除いても該当しない。

507.2:
  en: This is the last chance to act before creatures attack.
  fr: C'est la dernière occasion d'agir avant que les créatures attaquent.
  ja: クリーチャーが攻撃する前に行動できる最後の機会である。

508.1a:
  en: To attack, a creature must be untapped. Without haste, you must have controlled it all turn.
  fr: Pour attaquer, une créature doit être dégagée. Sans la célérité, vous devez l'avoir contrôlée tout le tour.
  ja: 攻撃するクリーチャーはアンタップ状態でなければならない。速攻がなければ、ターンの最初からコントロールしている必要がある。

508.1b:
  en: When there is a choice, say what each creature attacks.
  fr: S'il y a le choix, dites ce que chaque créature attaque.
  ja: 選択肢があれば、各クリーチャーが何を攻撃するかを宣言する。

508.1c:
  en: An attack that breaks any restriction is illegal.
  fr: Une attaque qui enfreint une restriction est illégale.
  ja: 制限に反する攻撃は不正である。

508.1d:
  en: Your attack must obey as many requirements as the restrictions allow. You never have to pay a cost for that.
  fr: Votre attaque doit respecter autant d'obligations que les restrictions le permettent. Vous n'avez jamais à payer un coût pour cela.
  ja: 攻撃は、制限の範囲で最大数の強制に従う。そのためにコストを支払う義務はない。

508.1f:
  en: Attacking taps a creature, but that is not a cost.
  fr: Attaquer engage une créature, mais ce n'est pas un coût.
  ja: 攻撃するとクリーチャーはタップされるが、それはコストではない。

508.1k:
  en: Once declared, an attacking creature stays so until combat ends or it is removed from it.
  fr: Une fois déclarée, une créature attaquante le reste jusqu'à ce que le combat finisse ou qu'elle en soit retirée.
  ja: 指定された攻撃クリーチャーは、戦闘が終わるかそこから取り除かれるまで、その状態のままである。

508.2:
  en: Players can act after creatures attack and before any block.
  fr: Les joueurs peuvent agir après que les créatures attaquent et avant qu'aucune ne bloque.
  ja: プレイヤーは、クリーチャーの攻撃後、ブロックの前に行動できる。

508.3a:
  en: “Attacks” triggers only for a declared creature, not for those that enter already in combat.
  fr: « Attaque » ne se déclenche que pour une créature déclarée, pas pour celles qui arrivent déjà au combat.
  ja: 「攻撃する」は指定されたクリーチャーでだけ誘発し、戦闘に参加した状態で出たものでは起きない。

508.4:
  en: If your creature enters attacking, you normally choose against whom. It was never declared, so “whenever it attacks” does not trigger.
  fr: Si votre créature arrive attaquante, vous choisissez normalement contre qui. Elle n'a jamais été déclarée, donc « à chaque fois qu'elle attaque » ne se déclenche pas.
  ja: 自分のクリーチャーが攻撃している状態で出るなら、通常は自分がその相手を選ぶ。指定はされていないので、「攻撃するたび」は誘発しない。

508.8:
  en: With no attacking creature, go straight on to the end of combat step.
  fr: Sans créature attaquante, on va directement à l'étape de fin de combat.
  ja: 攻撃クリーチャーがいなければ、そのまま戦闘終了ステップに進む。

509.1a:
  en: Only untapped creatures can block. Each normally stops a single attacking creature.
  fr: Seules les créatures dégagées peuvent bloquer. Chacune arrête normalement une seule créature attaquante.
  ja: ブロックできるのはアンタップ状態のクリーチャーだけである。通常、それぞれが止める攻撃クリーチャーは１体である。

509.1b:
  en: Blockers must respect every restriction on blocking, including those that an attacker's evasion abilities impose.
  fr: Pour bloquer, les bloqueurs doivent respecter toutes les restrictions, y compris celles qu'imposent les capacités d'évasion d'un attaquant.
  ja: ブロックの指定は、攻撃クリーチャーの回避能力によるものを含め、あらゆるブロック制限を守らなければならない。

509.1c:
  en: You must block so as to obey as many requirements as the restrictions allow. You never have to pay a cost for that.
  fr: Vous devez bloquer en respectant autant d'obligations que les restrictions le permettent. Vous n'avez jamais à payer un coût pour cela.
  ja: ブロックは、制限の範囲で最大数の強制に従う。そのためにコストを支払う義務はない。

509.1g:
  en: Once declared, a blocking creature stays so until combat ends or it is removed from it.
  fr: Une fois déclarée, une créature bloqueuse le reste jusqu'à ce que le combat finisse ou qu'elle en soit retirée.
  ja: 指定されたブロック・クリーチャーは、戦闘が終わるかそこから取り除かれるまで、その状態のままである。

509.1h:
  en: A blocked creature stays so even if whatever stopped it leaves.
  fr: Une créature bloquée le reste même si ce qui l'a arrêtée disparaît.
  ja: ブロックされたクリーチャーは、相手がいなくなってもその状態のままである。

509.2:
  en: Players can act after creatures block and before combat damage.
  fr: Les joueurs peuvent agir après que les créatures bloquent et avant les blessures de combat.
  ja: プレイヤーは、クリーチャーのブロック後、戦闘ダメージの前に行動できる。

509.3c:
  en: “Becomes blocked” triggers only once, however many creatures are involved.
  fr: « Devient bloquée » ne se déclenche qu'une fois, quel que soit le nombre de créatures.
  ja: 「ブロックされた状態になる」は、クリーチャーの数によらず１回だけ誘発する。

509.3d:
  en: “Becomes blocked by a creature” triggers for each of them.
  fr: « Devient bloquée par une créature » se déclenche pour chacune d'elles.
  ja: 「クリーチャーにブロックされた状態になる」は、その数だけ誘発する。

509.4:
  en: A creature that enters blocking was never declared, so nothing triggers for that.
  fr: Une créature qui arrive en bloquant n'a jamais été déclarée, donc rien ne se déclenche pour cela.
  ja: ブロックしている状態で出たクリーチャーは指定されていないので、それによる誘発はない。

510.1a:
  en: Power is how much combat damage a creature assigns; at zero or below, it assigns none.
  fr: La force donne le nombre de blessures de combat qu'une créature attribue ; à zéro ou moins, elle n'en attribue aucune.
  ja: クリーチャーが割り振る戦闘ダメージの量はパワーで決まり、０以下なら何も割り振らない。

510.1b:
  en: An unblocked creature's damage goes to what it attacks. If that is gone, it assigns none.
  fr: Les blessures d'une créature non bloquée vont à ce qu'elle attaque. Si cela a disparu, elle n'en attribue pas.
  ja: ブロックされていないクリーチャーのダメージは攻撃先に向かう。それがなくなっていれば割り振らない。

510.1c:
  en: Divide your blocked creature's damage freely among its blockers. If none remain, it assigns none.
  fr: Répartissez librement les blessures de votre créature bloquée entre ses bloqueurs. S'il n'en reste aucun, elle n'en attribue pas.
  ja: ブロックされたクリーチャーのダメージは、ブロックしている相手に自由に分けられる。相手が残っていなければ割り振らない。

510.1d:
  en: A creature's damage goes to what it blocks, divided freely if there are several.
  fr: Les blessures d'une créature vont à ce qu'elle bloque, réparties librement s'il y en a plusieurs.
  ja: クリーチャーのダメージはブロックした相手に向かい、複数なら自由に分けられる。

510.2:
  en: The assigned combat damage is dealt all at once, with no chance to respond.
  fr: Les blessures de combat attribuées sont infligées d'un seul coup, sans qu'on puisse y répondre.
  ja: 割り振られた戦闘ダメージは一斉に与えられ、対応する機会はない。

510.3:
  en: In this step, priority comes only after damage is dealt.
  fr: À cette étape, la priorité ne vient qu'une fois les blessures infligées.
  ja: このステップで優先権を得るのは、ダメージが与えられた後である。

510.3a:
  en: Abilities triggered by combat damage, and by the state-based actions after it, go on the stack together before anyone can act.
  fr: Les capacités déclenchées par les blessures de combat, et par les actions basées sur l'état qui suivent, vont ensemble sur la pile avant que quiconque puisse agir.
  ja: 戦闘ダメージや直後の状況起因処理で誘発した能力は、誰かが行動する前にまとめてスタックに置かれる。

510.4:
  en: First strike or double strike splits combat damage into two steps. The first is for creatures with either; the second for double strikers and those that had neither.
  fr: L'initiative ou la double initiative dédouble l'étape des blessures de combat. Les créatures qui ont l'une ou l'autre frappent dans la première ; celles qui ont la double initiative ou n'avaient aucune des deux, dans la seconde.
  ja: 先制攻撃か二段攻撃があると、戦闘ダメージ・ステップは２回になる。１回目はそのどちらかを持つクリーチャー、２回目は二段攻撃を持つものと、どちらも持っていなかったものがダメージを与える。

511.1:
  en: Players get a last chance to act before combat ends.
  fr: Les joueurs ont une dernière occasion d'agir avant que le combat finisse.
  ja: プレイヤーは、戦闘が終わる前に最後の行動の機会を得る。

511.2:
  en: “At end of combat” is when this step begins. “Until end of combat” lasts until it is over.
  fr: « À la fin du combat » désigne le début de cette étape. « Jusqu'à la fin du combat » dure jusqu'à son terme.
  ja: 「戦闘終了時に」はこのステップの最初を指す。「戦闘終了時まで」はその最後まで続く。

511.3:
  en: Creatures leave combat only when this step is over.
  fr: Les créatures ne quittent le combat qu'au terme de cette étape.
  ja: クリーチャーが戦闘を離れるのは、このステップが終わったときである。

513.1:
  en: The end step is normally the turn's last chance to act.
  fr: L'étape de fin est normalement la dernière occasion d'agir du tour.
  ja: 終了ステップは通常、そのターンで最後に行動できる機会である。

513.2:
  en: An ability that triggers as the end step starts must already exist by then. If it appears later, it waits for the next end step.
  fr: Une capacité qui se déclenche au début de l'étape de fin doit déjà exister à ce moment. Si elle apparaît plus tard, elle attend l'étape de fin suivante.
  ja: 終了ステップの開始時に誘発する能力は、その時点で存在していなければならない。後から現れたものは、次の終了ステップまで待つ。

514.1:
  en: Only the active player discards down to their maximum hand size.
  fr: Seul le joueur actif se défausse jusqu'à sa taille de main maximale.
  ja: 手札の上限まで捨てるのは、アクティブ・プレイヤーだけである。

514.2:
  en: Damage is removed just as “until end of turn” effects stop, so a temporary bonus lasts long enough.
  fr: "Les blessures sont retirées au moment même où cessent les effets « jusqu'à la fin du tour » : un bonus temporaire dure donc assez."
  ja: ダメージは「ターン終了時まで」の効果が終わるのと同時に取り除かれるので、一時的な強化が先に切れることはない。

514.3:
  en: Usually nobody can act in the cleanup step.
  fr: D'ordinaire, personne ne peut agir à l'étape de nettoyage.
  ja: 通常、クリンナップ・ステップには誰も行動できない。

514.3a:
  en: If a state-based action or triggered ability occurs here, players get priority. Another cleanup step follows.
  fr: Si une action basée sur l'état ou une capacité déclenchée survient ici, les joueurs ont la priorité. Une autre étape de nettoyage suit.
  ja: ここで状況起因処理や誘発型能力があれば、プレイヤーは優先権を得る。その後、再びクリンナップ・ステップを行う。
