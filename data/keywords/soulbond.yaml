# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
soulbond:
  kind: KeywordAbility
  core: true
  rules: [702.95]
  en: [{text: soulbond, evidence: glossary 2026-08-07}]
  fr: [{text: association d'âmes, evidence: card Tandem Lookout}]
  ja: [{text: 結魂, reading: けっこん, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that lets you pair its creature with another of yours when either one enters, usually for a bonus that both share.
    fr: Un mot-clé qui permet d'associer sa créature à une autre des vôtres quand l'une des deux arrive, le plus souvent pour un bonus commun.
    ja: どちらかが戦場に出たときに、これを持つクリーチャーを自分の別のクリーチャーと組にできるキーワード。多くは両方に恩恵を与える。
  first_set: AVR
  appears_on: [creature]
  related: [banding]
  abilities:
    own-entry:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.95a]
      en: Offer a pair when this creature enters
      fr: Proposer une association quand cette créature arrive
      ja: 自身が戦場に出たとき、組にできる
    other-entry:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.95a]
      en: Offer a pair when another of your creatures enters
      fr: Proposer une association quand une autre de vos créatures arrive
      ja: 自分の別のクリーチャーが戦場に出たとき、組にできる
  notes:
    needs-two-unpaired:
      rules: [702.95a, 603.4]
      en: Nothing triggers if you do not have two unpaired creatures as one of them enters. Only one needs soulbond.
      fr: Rien ne se déclenche si vous n'avez pas deux créatures dissociées à l'arrivée de l'une d'elles. Il suffit qu'une seule ait l'association d'âmes.
      ja: 戦場に出た時点で、組になっていない自分のクリーチャーが２体いなければ誘発しない。結魂を持つのは片方だけでよい。
    does-not-target:
      rules: [702.95a, 115.10a]
      en: The other creature is not a target, so shroud does not get in the way.
      fr: "L'autre créature n'est pas une cible : le linceul n'y fait pas obstacle."
      ja: 相手のクリーチャーは対象ではないので、被覆は妨げにならない。
    uses-the-stack:
      rules: [702.95c]
      en: Pairing waits for the ability to resolve. Removing either creature in response stops it.
      fr: L'association attend la résolution de la capacité. Éliminer l'une des deux créatures en réponse l'empêche.
      ja: 組になるのは能力の解決時である。対応してどちらかのクリーチャーを除去すれば、組はできない。
    control-breaks-the-pair:
      rules: [702.95e]
      en: A change of control breaks the pair, even if one player takes both. Getting them back does not mend it.
      fr: Un changement de contrôle rompt l'association, même si un seul joueur prend les deux. Les récupérer ne la rétablit pas.
      ja: コントロールが移ると、同じプレイヤーが２体とも得た場合でも組は解ける。取り戻しても元には戻らない。
    outlasts-the-ability:
      rules: [702.95e, 613.1f]
      en: Losing soulbond leaves the pair in place; ceasing to be a creature ends it.
      fr: Perdre l'association d'âmes laisse le lien intact ; cesser d'être une créature y met fin.
      ja: 結魂を失っても組は続くが、クリーチャーでなくなると解ける。
    phasing-is-contested:
      rules: [702.95a, 702.95e, 702.26f]
      en: What happens if either phases out is contested. We read the pair as an effect with a conditional duration, which then ends; yet the rule that lists what unpairs omits this case.
      fr: Ce qui se produit si l'une passe hors phase est discuté. Nous lisons l'association comme un effet à durée conditionnelle, qui prend alors fin ; mais la règle qui énumère les causes de rupture omet ce cas.
      ja: フェイズ・アウトの扱いは解釈が分かれる。ここでは組を条件つきの期間を持つ効果とみて終了させるが、組が解ける条件を並べたルールには挙げられていない。
  explanations:
    702.95a:
      en: 'Soulbond gives two chances to form a pair: when its own creature enters, and when another of yours does. Each ability needs two unpaired creatures under your control, and pairing is your choice. The pair lasts while the two stay on the battlefield, stay creatures and stay yours.'
      fr: 'L''association d''âmes offre deux occasions de s''associer : à l''arrivée de sa propre créature, et à celle d''une autre des vôtres. Chaque capacité exige deux créatures dissociées sous votre contrôle, et vous restez libre de refuser. Le lien dure tant qu''elles restent toutes deux sur le champ de bataille, créatures et à vous.'
      ja: 結魂で組を作る機会は２つある。自身が戦場に出たときと、自分の別のクリーチャーが出たときである。どちらの能力も、自分がコントロールする組になっていないクリーチャーが２体必要で、組にするかどうかは任意。組は、２体とも自分のクリーチャーとして戦場にいる間だけ続く。
    702.95b:
      en: “Paired” names the link that soulbond makes, and “unpaired” its absence. Cards can ask whether a creature is paired, and with which.
      fr: « Associée » désigne le lien que forme l'association d'âmes, et « dissociée » son absence. Une carte peut demander si une créature est associée, et à laquelle.
      ja: 結魂が作るつながりを「組」と呼び、それがない状態を「組になっていない」と呼ぶ。カードは、クリーチャーが組になっているかどうかや、相手がどれかを参照できる。
    702.95c:
      en: A pair forms only if, when the ability resolves, both are still creatures that its controller has on the battlefield.
      fr: L'association n'a lieu que si, quand la capacité se résout, son contrôleur a encore les deux sur le champ de bataille, en tant que créatures.
      ja: 解決の時点で、２体とも能力のコントローラーのクリーチャーとして戦場に残っていなければ、組はできない。
    702.95d:
      en: A creature is never in two pairs at once.
      fr: Une créature n'est jamais dans deux paires à la fois.
      ja: クリーチャーが同時に２つの組に入ることはない。
    702.95e:
      en: A pair breaks as soon as either member leaves the battlefield, ceases to be a creature or passes to another player.
      fr: L'association se rompt dès que l'une des deux quitte le champ de bataille, cesse d'être une créature ou passe à un autre joueur.
      ja: どちらか一方でも、戦場を離れる、クリーチャーでなくなる、他のプレイヤーの手に渡る、のどれかが起きれば組は解ける。
