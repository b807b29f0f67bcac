# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
cipher:
  kind: KeywordAbility
  core: true
  rules: [702.99]
  en: [{text: cipher, evidence: glossary 2026-08-07}]
  fr: [{text: cryptage, evidence: card Last Thoughts}]
  ja: [{text: 暗号, reading: あんごう, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that lets a resolving spell be exiled and tied to one of your creatures, whose combat damage to a player then offers a copy of it to cast without paying its mana cost.
    fr: Un mot-clé qui permet d'exiler un sort qui se résout en le liant à l'une de vos créatures, dont les blessures de combat à un joueur en offrent ensuite une copie à lancer sans payer son coût de mana.
    ja: 解決する呪文を追放して自分のクリーチャーに結びつけ、そのクリーチャーがプレイヤーに戦闘ダメージを与えるたびに、マナ・コストを支払わずにコピーを唱えられるようにするキーワード。
  first_set: GTC
  appears_on: [instant, sorcery]
  related: [haunt]
  abilities:
    spell-ability:
      kind: spell-ability
      zones: [stack]
      rules: [702.99a]
      en: Exile the card, encoded on one of your creatures
      fr: Exiler la carte, cryptée sur l'une de vos créatures
      ja: カードを自分のクリーチャーに暗号化して追放する
    static-ability:
      kind: static-ability
      zones: [exile]
      rules: [702.99a]
      en: Give that creature the triggered ability that copies the card
      fr: Donner à cette créature la capacité déclenchée qui copie la carte
      ja: カードをコピーする誘発型能力をそのクリーチャーに持たせる
  notes:
    encoding-is-optional:
      rules: [702.99a, 608.2d, 608.2n]
      en: Having the card encoded is optional and takes one creature that you control. If you decline, or have none, the card goes to the graveyard as usual.
      fr: Que la carte soit cryptée est facultatif et demande une créature que vous contrôlez. Si vous y renoncez ou n'en avez aucune, la carte va au cimetière comme d'habitude.
      ja: カードの暗号化は任意で、自分がコントロールするクリーチャー１体を選んで行う。行わない場合やクリーチャーがいない場合、カードは普段どおり墓地に置かれる。
    encoding-ends-resolution:
      rules: [702.99a, 608.2c]
      en: Encoding is the last thing that the resolving spell does, after its other effects. An encoded card moves from the stack to exile without touching the graveyard.
      fr: Crypter est la dernière chose que fait le sort en se résolvant, ses autres effets une fois appliqués. La carte cryptée passe de la pile à l'exil sans détour par le cimetière.
      ja: 暗号化は解決の一部で、呪文の他の効果を終えた最後に行う。暗号化されるカードは、墓地を通らずにスタックから追放領域へ移る。
    creature-is-no-target:
      rules: [702.99a, 608.2d, 115.10a]
      en: The creature is picked only as the spell resolves and is not a target, so shroud is no obstacle. The rest of the spell is free to target it, or any other.
      fr: "La créature n'est désignée que quand le sort se résout et n'est pas une cible : le linceul n'y fait donc pas obstacle. Le reste du sort est libre de la cibler, ou d'en cibler une autre."
      ja: クリーチャーは呪文の解決時になって初めて選び、対象にはしないので、被覆を持っていても選べる。呪文の他の部分は、同じクリーチャーを対象にしても、別のものを対象にしてもよい。
    needs-a-creature:
      rules: [702.99a, 608.2d, 608.2g]
      en: Only what is a creature at the moment of choosing will do. A Keyrune has to be animated beforehand, since it cannot be activated in mid-resolution; a creature token that the spell has just made is a legal choice.
      fr: Seul convient ce qui est une créature à l'instant du choix. Une runeclé doit avoir été animée d'avance, car on ne peut pas l'activer en pleine résolution ; un jeton de créature que le sort vient de créer est un choix légal.
      ja: 選べるのは、選ぶ瞬間にクリーチャーであるものだけである。魔鍵は解決の途中では起動できないため、あらかじめクリーチャーにしておく必要がある。その呪文が生成したばかりのクリーチャー・トークンは選べる。
    no-resolution-no-encoding:
      rules: [701.6a, 608.2b, 702.99a]
      en: A spell that is countered, or whose targets have all become illegal, does nothing at all and so is not encoded. Unless an effect sends it elsewhere, it ends in its owner's graveyard.
      fr: Un sort contrecarré, ou dont toutes les cibles sont devenues illégales, ne fait rien du tout et n'est donc pas crypté. À moins qu'un effet ne l'envoie ailleurs, il finit au cimetière de son propriétaire.
      ja: 打ち消された呪文や、対象がすべて不適正になった呪文は何も行わないので、暗号化も起こらない。他の効果で行き先が変わらないかぎり、オーナーの墓地に置かれる。
    which-end-is-encoded:
      rules: [702.99b]
      also_about: [encoded]
      en: "The relation has a direction: the exiled card is encoded on the creature chosen for it. The Japanese wiki also calls the creature encoded, which the rules never do."
      fr: "La relation a un sens : c'est la carte exilée qui est cryptée sur la créature choisie pour elle. Le wiki japonais dit aussi la créature cryptée, ce que les règles ne font jamais."
      ja: この関係には向きがあり、追放されたカードが、選ばれたクリーチャーに暗号化される。日本語のウィキはクリーチャーの側も「暗号化されている」と表現するが、ルールにその用法はない。
    granted-trigger:
      rules: [702.99a, 611.3b]
      en: While it is encoded, the card lends the creature a triggered ability, which triggers whenever that creature deals combat damage to a player.
      fr: Tant qu'elle est cryptée, la carte prête à la créature une capacité déclenchée, qui se déclenche à chaque fois que cette créature inflige des blessures de combat à un joueur.
      ja: 暗号化されている間、カードはクリーチャーに誘発型能力を持たせる。この能力は、そのクリーチャーがプレイヤーに戦闘ダメージを与えるたびに誘発する。
    two-choices:
      rules: [702.99a, 603.5, 118.9]
      en: "The ability offers two separate choices: whether to copy the card, then whether to cast the copy. Only the mana cost is waived."
      fr: "La capacité offre deux choix distincts : copier ou non la carte, puis lancer ou non la copie. Seul le coût de mana est épargné."
      ja: この能力には２つの選択がある。カードをコピーするかどうかと、そのコピーを唱えるかどうかを別々に選ぶ。免除されるのはマナ・コストだけである。
    copy-cast-from-exile:
      rules: [707.12, 608.2g]
      en: "The copy comes into being in exile and is cast from there, while the triggered ability is resolving. Its card type sets no limit on timing: a sorcery can be cast this way in combat."
      fr: "La copie naît en exil et se lance de là, pendant que la capacité déclenchée se résout. Son type de carte n'impose aucun moment : un rituel se lance ainsi en plein combat."
      ja: コピーは追放領域に作られ、誘発型能力の解決の途中でそこから唱える。カード・タイプによるタイミングの制限は受けず、ソーサリーでも戦闘中に唱えられる。
    uncast-copy-vanishes:
      rules: [704.5e, 707.12]
      en: A copy that is not cast, by choice or for want of a legal target, disappears at the next check of state-based actions. It cannot be kept for later.
      fr: Une copie non lancée, par choix ou faute de cible légale, disparaît à la vérification suivante des actions basées sur l'état. Impossible de la garder en réserve.
      ja: 唱えなかったコピーや、適正な対象がないなどの理由で唱えられなかったコピーは、次の状況起因処理で消滅する。後のために取っておくことはできない。
    copies-are-not-encoded:
      rules: [702.99a, 112.1b]
      en: Only a spell that is a real card can be encoded. The copies that cipher makes have cipher too, but it never exiles them.
      fr: Seul un sort qui est une vraie carte peut être crypté. Les copies issues du cryptage ont elles aussi le cryptage, mais il ne les exile jamais.
      ja: 暗号化できるのは、本物のカードである呪文だけである。暗号で作られたコピーも暗号を持つが、それによって追放されることはない。
    one-trigger-a-player:
      rules: [603.2c, 702.99a]
      en: Combat damage dealt to several players at once triggers the ability, and so offers a copy, for each of them.
      fr: Des blessures de combat infligées à plusieurs joueurs à la fois déclenchent la capacité, et offrent donc une copie, pour chacun d'eux.
      ja: 複数のプレイヤーに同時に戦闘ダメージを与えると、その人数だけ能力が誘発し、それぞれでコピーを作れる。
    how-long-it-lasts:
      rules: [702.99c, 400.7]
      also_about: [encoded]
      en: The link holds while the card is in exile and the permanent is on the battlefield. Once the latter has gone, the card is left in exile, encoded on nothing, even if it returns.
      fr: Le lien tient tant que la carte est en exil et le permanent sur le champ de bataille. Une fois ce dernier parti, la carte demeure en exil, cryptée sur rien, même s'il revient.
      ja: つながりは、カードが追放領域に、パーマネントが戦場にある間続く。後者が離れると、たとえ戻ってきても、カードは何にも暗号化されないまま追放領域に残る。
    no-longer-a-creature:
      rules: [702.99c]
      also_about: [encoded]
      en: A permanent that stops being a creature keeps the card encoded on it.
      fr: Un permanent qui n'est plus une créature conserve la carte cryptée sur lui.
      ja: パーマネントがクリーチャーでなくなっても、カードはそれに暗号化されたままである。
    change-of-control:
      rules: [702.99c, 603.3a, 109.5]
      also_about: [encoded]
      en: The link survives a change of control. From then on the ability triggers for the new controller, who can cast the copies.
      fr: Le lien survit à un changement de contrôle. Dès lors, la capacité se déclenche pour le nouveau contrôleur, qui peut lancer les copies.
      ja: コントロールが移ってもつながりは続く。以後、能力は新しいコントローラーのものとして誘発し、その人がコピーを唱えられる。
    losing-the-ability:
      rules: [702.99c, 613.1f, 113.10c]
      also_about: [encoded]
      en: A creature stripped of the granted ability triggers nothing when it deals damage, yet the card is still encoded on it.
      fr: Une créature privée de la capacité reçue ne déclenche rien en infligeant des blessures, mais la carte reste cryptée sur elle.
      ja: 与えられた能力を失ったクリーチャーは、ダメージを与えても何も誘発しない。それでも暗号化そのものは続いている。
    printed-on-sorceries:
      rules: [702.99a]
      en: The rule allows cipher on instants as well as sorceries, but the 15 cards known to have it are all sorceries.
      fr: La règle admet le cryptage sur les éphémères comme sur les rituels, mais les 15 cartes connues qui l'ont sont toutes des rituels.
      ja: ルール上はインスタントもソーサリーも暗号を持てるが、知られている15種類のカードはすべてソーサリーである。
    same-wording-since-2023:
      rules: [702.99a]
      en: The Japanese wiki quotes the edition of 2023-11-17. The English rule reads the same there as in the edition of 2026-08-07.
      fr: Le wiki japonais cite l'édition du 2023-11-17. La règle anglaise y est formulée comme dans l'édition du 2026-08-07.
      ja: 日本語のウィキが引用しているのは2023-11-17版である。その版の英語の条文は、2026-08-07版と同じである。
    like-haunt:
      rules: [702.99a, 702.55a]
      en: "An analogy, not a rule: like Orzhov's haunt on an instant or sorcery, cipher exiles a used spell and ties it to a creature for a later benefit. But haunt goes by way of the graveyard, and targets."
      fr: "Analogie, et non règle : comme la hantise d'Orzhov sur un éphémère ou un rituel, le cryptage exile un sort utilisé et le lie à une créature pour en profiter plus tard. Mais la hantise passe par le cimetière, et elle cible."
      ja: ルールではなく類推：オルゾフの憑依を持つインスタントやソーサリーと同様、暗号も使った呪文を追放してクリーチャーに結びつけ、後でもう一度役立てる。ただし憑依は墓地を経由し、対象を取る。
    like-an-enchantment:
      rules: [702.99a]
      en: "An analogy, not a rule: an encoded card improves its creature much as an enchantment would. But it lies in exile, is no permanent and is attached to nothing."
      fr: "Analogie, et non règle : une carte cryptée améliore sa créature à la façon d'un enchantement. Mais elle est en exil, n'est pas un permanent et n'est attachée à rien."
      ja: ルールではなく類推：暗号化されたカードは、エンチャントのようにクリーチャーを強化する。ただし追放領域にあり、パーマネントではなく、何かについているわけでもない。
    suits-evasion:
      rules: [702.99a, 509.1b]
      en: "Commentary, unchecked: cipher is said to have been designed for creatures that are hard to block, a Dimir speciality."
      fr: "Commentaire non vérifié : le cryptage aurait été pensé pour les créatures difficiles à bloquer, spécialité de Dimir."
      ja: 未確認の論評：暗号は、ディミーアが得意とするブロックされにくいクリーチャーと組み合わせる想定で作られたといわれる。
  explanations:
    702.99a:
      en: 'Cipher is a keyword for instants and sorceries, and is short for two abilities. One, a spell ability, works on the stack: as the spell resolves, provided it is a real card and not a copy, you can choose one of your creatures and send the card to exile, encoded on it. The other, a static ability, works from exile: while the card stays encoded, the creature has a trigger that goes off each time it deals combat damage to a player. Its controller can then make a copy of the card, and can cast that copy with its mana cost waived.'
      fr: 'Le cryptage, mot-clé des éphémères et des rituels, résume deux capacités. L''une, une capacité de sort, agit sur la pile : à la résolution, si le sort est une vraie carte et non une copie, vous avez le droit de choisir une de vos créatures et d''envoyer la carte en exil, cryptée sur elle. L''autre, une capacité statique, agit depuis l''exil : tant que la carte reste cryptée, la créature a une capacité qui se déclenche dès qu''elle inflige des blessures de combat à un joueur. Son contrôleur peut alors faire une copie de la carte, puis, s''il le souhaite, lancer cette copie en étant dispensé de son coût de mana.'
      ja: 暗号はインスタントやソーサリーのためのキーワードで、２つの能力をまとめたものである。１つはスタック上で働く呪文能力で、呪文がコピーではなく本物のカードなら、解決時に自分のクリーチャーを１体選び、カードをそれに暗号化して追放できる。もう１つは追放領域で働く常在型能力で、カードが暗号化されている間、そのクリーチャーは、プレイヤーに戦闘ダメージを与えると誘発する能力を持つ。誘発したら、そのコントローラーはカードのコピーを作ることができ、望むならそのコピーをマナ・コストなしで唱えられる。
    702.99b:
      en: '“Encoded” is the name of a link with two ends: the cipher card lying in exile, and the creature that was picked for it as the spell resolved.'
      fr: '« Crypté » est le nom d''un lien à deux extrémités : d''un côté la carte exilée par son cryptage, de l''autre la créature désignée pour elle quand le sort s''est résolu.'
      ja: 「暗号化」とは、暗号によって追放されたカードと、呪文の解決の際にそのカードのために選んだクリーチャーの２つを結ぶつながりの呼び名である。
    702.99c:
      en: 'Only two things break the link: the card leaving exile, or the permanent leaving the battlefield. Passing to another player does not, and neither does ceasing to be a creature.'
      fr: 'Deux choses seulement rompent le lien : que la carte quitte l''exil, ou que le permanent quitte le champ de bataille. Passer à un autre joueur ou ne plus être une créature ne le rompt pas.'
      ja: このつながりが切れるのは、カードが追放領域を離れたときと、パーマネントが戦場を離れたときの２つだけである。他のプレイヤーの手に渡っても、クリーチャーでなくなっても切れない。
