# Model-written, unofficial explanations of chapter 8. Rule numbers are those of 2026-08-07.

800.4a:
  en: A departing player at once takes everything that they own, and the effects that gave them control end. Their cardless objects on the stack then vanish, and anything that they still control is exiled.
  fr: Un joueur qui quitte la partie emporte aussitôt tout ce qu'il possède, et les effets qui lui donnaient un contrôle cessent. Ses objets sans carte disparaissent alors de la pile, et ce qu'il contrôle encore est exilé.
  ja: プレイヤーがゲームを離れると、オーナーであるものは直ちにすべて去り、コントロールを与えていた効果も終わる。次にスタック上のカードでないものが消え、なおコントロールしているものは追放される。

800.4b:
  en: A player who has left gains control of nothing, and nothing is created or put onto the battlefield or the stack for them.
  fr: Un joueur parti n'acquiert plus le contrôle de rien, et rien n'est créé ni mis sur le champ de bataille ou sur la pile pour lui.
  ja: ゲームから除外されたプレイヤーは何のコントロールも得ず、そのプレイヤーのために何かが生成されたり戦場やスタックに置かれたりすることもない。

800.4c:
  en: If control of an object would fall back to a player who has left, it is exiled at once.
  fr: Un objet dont le contrôle devrait revenir à un joueur parti est aussitôt exilé.
  ja: すでに除外されたプレイヤーにコントロールが戻るはずのオブジェクトは、ただちに追放される。

800.4d:
  en: A player who has left gets no new objects, and their triggered abilities never go on the stack.
  fr: Un joueur parti ne reçoit plus de nouveaux objets, et ses capacités déclenchées n'atteignent jamais la pile.
  ja: ゲームを離れたプレイヤーのオブジェクトが新しく作られることはなく、その誘発型能力もスタックに乗らない。

800.4e:
  en: Nobody assigns combat damage to a player who has left.
  fr: On n'attribue pas de blessures de combat à un joueur parti.
  ja: 除外されたプレイヤーに戦闘ダメージは割り振られない。

800.4j:
  en: If the active player leaves the game, the turn still runs to its end.
  fr: Si le joueur actif quitte la partie, le tour va quand même à son terme.
  ja: アクティブ・プレイヤーがゲームを離れても、そのターンは最後まで進む。

802.1:
  en: This option lets you attack several opponents in the same combat.
  fr: Cette option permet d'attaquer plusieurs adversaires au même combat.
  ja: この選択ルールでは、同じ戦闘で複数の対戦相手を攻撃できる。

802.2:
  en: Every opponent is a defending player, attacked or not.
  fr: Chaque adversaire est un joueur défenseur, attaqué ou non.
  ja: 攻撃されるかどうかによらず、対戦相手は全員が防御プレイヤーである。

802.3:
  en: Choose separately what each creature attacks.
  fr: Choisissez séparément ce que chaque créature attaque.
  ja: 何を攻撃するかは、クリーチャーごとに選ぶ。

810.4:
  en: Teammates start with 30 life between them.
  fr: Les équipiers commencent avec 30 points de vie en commun.
  ja: チームメイトは共有の30点のライフで始める。

810.8a:
  en: Teammates win or lose together.
  fr: Les équipiers gagnent ou perdent ensemble.
  ja: チームメイトは勝敗を共にする。

810.9:
  en: Damage and life changes happen to each player, then alter the shared total.
  fr: Les blessures et les variations de points de vie touchent chaque joueur, puis changent le total commun.
  ja: ダメージやライフの増減は各プレイヤーに起こり、共有の合計に反映される。
