# Patterns of ability that many cards share but no official keyword names; their labels are ours.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

exile-until:
  kind: Keyword
  core: true
  rules: [610.3]
  en: [{text: exile until, evidence: model}]
  fr: [{text: exil jusqu'au départ, evidence: model}]
  ja: [{text: 期限つき追放, reading: きげんつきついほう, evidence: model}]
  definition:
    en: An unofficial name for a single ability that exiles a card until its source leaves the battlefield; the card comes back with no triggered ability.
    fr: Nom officieux d'une capacité unique qui exile une carte jusqu'à ce que sa source quitte le champ de bataille ; la carte revient sans capacité déclenchée.
    ja: 発生源が戦場を離れるまでカードを追放する１つの能力の非公式な呼び名。カードは誘発型能力を介さずに戻る。
  related: [linked-exile-return]
  abilities:
    enters:
      kind: triggered-ability
      zones: [battlefield]
      rules: [610.3]
      en: Exile a permanent for the time that this one stays
      fr: Exiler un permanent le temps que celui-ci reste
      ja: 自身が残っている間、パーマネントを追放する
  notes:
    returns-at-once:
      rules: [610.3]
      en: No triggered ability is involved. Nobody can respond between the source leaving and the card coming back.
      fr: Aucune capacité déclenchée n'intervient. Nul ne peut répondre entre le départ de la source et le retour de la carte.
      ja: 誘発型能力は関与しない。発生源が離れてからカードが戻るまでの間に、対応する機会はない。
    source-leaves-early:
      rules: [610.3b]
      en: If the source is gone before its ability resolves, the target is not exiled at all.
      fr: Si la source est partie avant la résolution de sa capacité, la cible n'est pas exilée du tout.
      ja: 能力の解決前に発生源がなくなっていれば、対象はそもそも追放されない。
    needs-no-ability:
      rules: [610.3, 800.4a]
      en: The card comes back even if the source had lost its abilities, or left the game with its owner.
      fr: La carte revient même si la source avait perdu ses capacités, ou a quitté la partie avec son propriétaire.
      ja: 発生源が能力を失っていても、オーナーとともにゲームを去った場合でも、カードは戻る。
    what-is-not-leaving:
      rules: [610.3, 702.26d]
      en: A source that phases out or changes controller has not left, so the card stays in exile.
      fr: "Une source qui passe hors phase ou change de contrôleur n'est pas partie : la carte reste en exil."
      ja: 発生源は、フェイズ・アウトしてもコントローラーが変わっても離れたことにはならないので、カードは追放されたままである。
    comes-back-new:
      rules: [610.3c, 400.7, 111.8]
      en: The card returns to its owner as a new object, without its counters or what was attached to it. A token does not return.
      fr: La carte revient à son propriétaire comme un nouvel objet, sans ses marqueurs ni ce qui lui était attaché. Un jeton ne revient pas.
      ja: カードは新しいオブジェクトとしてオーナーのもとへ戻り、カウンターやついていたものは残らない。トークンは戻らない。

linked-exile:
  kind: Keyword
  core: true
  rules: [607.2a, 406.6]
  en: [{text: linked exile, evidence: model}]
  fr: [{text: exil lié, evidence: model}]
  ja: [{text: 関連追放, reading: かんれんついほう, evidence: model}]
  definition:
    en: An unofficial name for two linked abilities, of which one exiles a card and the other uses it without returning it.
    fr: Nom officieux de deux capacités liées, dont l'une exile une carte et l'autre s'en sert sans la renvoyer.
    ja: 一方がカードを追放し、もう一方がそれを戻さずに利用する、２つの関連した能力の非公式な呼び名。
  related: [linked-exile-return]
  abilities:
    exiles:
      kind: triggered-ability
      zones: [battlefield]
      rules: [607.2a]
      en: Exile a card, typically on entering
      fr: Exiler une carte, en général à l'arrivée
      ja: 主に戦場に出たとき、カードを追放する
  notes:
    joins-two-objects:
      rules: [607.1, 607.2a]
      also_about: [imprint, linked-exile-return]
      en: Each permanent sees only what it exiled itself, not what another of the same name did.
      fr: Chaque permanent ne voit que ce qu'il a lui-même exilé, et non ce qu'a exilé un autre du même nom.
      ja: 各パーマネントが参照するのは自分で追放したカードだけで、同名の別のものが追放したカードは含まない。
    new-source-forgets:
      rules: [400.7, 607.2a]
      also_about: [imprint, linked-exile-return]
      en: A source that leaves and comes back is a new object, with no link to what it exiled before.
      fr: Une source qui part puis revient est un nouvel objet, sans lien avec ce qu'elle avait exilé.
      ja: 戦場を離れて戻った発生源は新しいオブジェクトで、以前に追放したカードとはつながっていない。
    card-leaves-exile:
      rules: [400.7, 406.6]
      also_about: [imprint, linked-exile-return]
      en: If the card leaves exile the link is gone, and exiling it again by other means does not restore it.
      fr: Si la carte quitte l'exil, le lien disparaît, et l'exiler de nouveau par un autre moyen ne le rétablit pas.
      ja: カードが追放領域を離れるとつながりは切れ、別の手段で再び追放しても戻らない。
    survives-control-change:
      rules: [607.2a]
      also_about: [imprint, linked-exile-return]
      en: The link follows the permanent when another player gains control of it.
      fr: Le lien suit le permanent quand un autre joueur en acquiert le contrôle.
      ja: 他のプレイヤーがパーマネントのコントロールを得ても、つながりは保たれる。
    imprint-is-a-label:
      rules: [207.2c, 607.2a]
      also_about: [imprint]
      en: Imprint has no rule of its own. Its cards work through linked abilities, like cards without the word.
      fr: L'empreinte n'a pas de règle propre. Ses cartes fonctionnent par des capacités liées, comme les cartes qui ne portent pas ce mot.
      ja: 刻印に固有のルールはない。そのカードは、この語のないカードと同じく、関連した能力によって働く。

linked-exile-return:
  kind: Keyword
  core: true
  rules: [607.2a, 603.6c]
  en: [{text: linked exile with return, evidence: model}]
  fr: [{text: exil lié avec retour, evidence: model}]
  ja: [{text: 帰還つき関連追放, reading: きかんつきかんれんついほう, evidence: model}]
  definition:
    en: An unofficial name for two linked triggered abilities, of which one exiles a card and the other returns it when their permanent leaves the battlefield.
    fr: Nom officieux de deux capacités déclenchées liées, dont l'une exile une carte et l'autre la renvoie quand leur permanent quitte le champ de bataille.
    ja: 一方がカードを追放し、もう一方がそのパーマネントが戦場を離れたときにカードを戻す、関連している２つの誘発型能力の非公式な呼び名。
  related: [champion, exile-until, linked-exile]
  abilities:
    enters:
      kind: triggered-ability
      zones: [battlefield]
      rules: [607.2a]
      en: Exile a card on entering
      fr: Exiler une carte à l'arrivée
      ja: 戦場に出たとき、カードを追放する
    leaves:
      kind: triggered-ability
      zones: [battlefield]
      rules: [607.2a, 603.6c]
      en: Return that card on leaving the battlefield
      fr: Renvoyer cette carte en quittant le champ de bataille
      ja: 戦場を離れたとき、そのカードを戻す
