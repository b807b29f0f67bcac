# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
champion:
  kind: KeywordAbility
  core: true
  rules: [702.72]
  en:
    - {text: champion, evidence: glossary 2026-08-07}
    - {text: championed, evidence: glossary 2026-08-07}
  fr: [{text: appui, evidence: card Changeling Hero}]
  ja: [{text: 覇権, reading: はけん, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword whose permanent stays only if you exile another of yours in its place, and gives that card back on leaving.
    fr: Un mot-clé dont le permanent ne reste que si vous en exilez un autre des vôtres à sa place, et qui rend cette carte en partant.
    ja: 自分の別のパーマネントを代わりに追放しなければ残れず、離れるとそのカードを戻すキーワード。
  first_set: LRW
  appears_on: [creature]
  related: [linked-exile-return]
  abilities:
    enters:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.72a]
      en: Exile another of your permanents, or sacrifice this one
      fr: Exiler un autre de vos permanents, ou sacrifier celui-ci
      ja: 自分の別のパーマネントを追放するか、自身を生け贄に捧げる
    leaves:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.72a, 607.2k]
      en: Return that card on leaving the battlefield
      fr: Renvoyer cette carte en quittant le champ de bataille
      ja: 戦場を離れたとき、そのカードを戻す
  notes:
    is-a-choice:
      rules: [702.72a, 115.10a]
      en: You choose as the ability resolves, without targeting. You may decline, and then sacrifice the permanent with champion.
      fr: Vous choisissez quand la capacité se résout, sans cibler. Vous pouvez refuser, et sacrifiez alors le permanent qui a l'appui.
      ja: 能力の解決時に選び、対象には取らない。断ってもよいが、その場合は覇権を持つパーマネントを生け贄に捧げる。
    returns-to-the-owner:
      rules: [702.72a, 400.7]
      en: The card comes back as a new object, to its owner, even if you had only borrowed it.
      fr: La carte revient comme un nouvel objet, à son propriétaire, même si vous l'aviez seulement empruntée.
      ja: カードは新しいオブジェクトとして、借りていたものであってもオーナーのもとへ戻る。
    token-is-lost:
      rules: [702.72a, 111.8]
      en: Exiling a token lets the permanent stay, but the token never returns.
      fr: Exiler un jeton permet au permanent de rester, mais le jeton ne revient jamais.
      ja: トークンを追放してもパーマネントは残れるが、そのトークンは戻らない。
    leaves-early:
      rules: [702.72a, 113.7a, 701.21a]
      en: If the permanent leaves before its first ability resolves, there is nothing to sacrifice. Anything that you exile then stays exiled.
      fr: Si le permanent part avant la résolution de sa première capacité, il n'y a rien à sacrifier. Ce que vous exilez alors reste en exil.
      ja: 最初の能力の解決前にパーマネントが離れると、生け贄に捧げるものはない。そのとき追放したものは追放されたままになる。
    needs-its-ability:
      rules: [603.10a, 613.1f]
      en: A permanent that has lost champion as it leaves returns nothing.
      fr: Un permanent qui a perdu l'appui au moment de partir ne renvoie rien.
      ja: パーマネントが覇権を失った状態で離れると、何も戻らない。
  explanations:
    702.72a:
      en: Champion is two triggered abilities. On entering, you either exile another of your permanents of the named kind or sacrifice the newcomer. When the newcomer leaves the battlefield, the card that it exiled comes back, and its owner controls it.
      fr: L'appui tient en deux capacités déclenchées. À l'arrivée, vous exilez un autre de vos permanents de la sorte indiquée, faute de quoi vous sacrifiez le nouveau venu. Quand celui-ci quitte le champ de bataille, la carte exilée y revient, contrôlée par son propriétaire.
      ja: 覇権は２つの誘発型能力からなる。戦場に出たときは、指定された種類の自分の別のパーマネントを追放するか、自身を生け贄に捧げる。戦場を離れたときは、追放しておいたカードがオーナーのコントロール下で戻る。
    702.72b:
      en: Champion's second ability returns only what its first one exiled, because they are linked.
      fr: La seconde capacité de l'appui ne renvoie que ce que la première a exilé, car elles sont liées.
      ja: 覇権の２つ目の能力は１つ目と関連しているため、１つ目で追放したものしか戻さない。
    702.72c:
      en: “Championed” describes the permanent that champion itself sent to exile.
      fr: « Appuyé » désigne le permanent que l'appui a lui-même envoyé en exil.
      ja: 「覇権された」とは、覇権そのものによって追放されたパーマネントを指す言葉である。
