# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
phasing:
  kind: KeywordAbility
  core: true
  rules: [702.26]
  en: [{text: phasing, evidence: glossary 2026-08-07}]
  fr: [{text: déphasage, evidence: model}]
  ja: [{text: フェイジング, reading: ふぇいじんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that makes a permanent phase out and in on alternate turns of its controller; while out, it is ignored but changes no zone.
    fr: Un mot-clé qui fait passer un permanent hors phase puis en phase, en alternance aux tours de son contrôleur ; hors phase, il est ignoré sans changer de zone.
    ja: コントローラーのターンごとに、パーマネントを交互にフェイズ・アウト、フェイズ・インさせるキーワード。フェイズ・アウト中は無視されるが、領域は変わらない。
  first_set: MIR
  appears_on: [creature]
  related: [exile]
  abilities:
    untap-step:
      kind: static-ability
      zones: [battlefield]
      rules: [702.26a]
      en: Phase out during its controller's untap step
      fr: Passer hors phase pendant l'étape de dégagement de son contrôleur
      ja: コントローラーのアンタップ・ステップにフェイズ・アウトする
  notes:
    is-no-zone-change:
      rules: [702.26d]
      en: The permanent remains the same object. Nothing triggers for leaving or entering, and a token survives.
      fr: Le permanent reste le même objet. Rien ne se déclenche pour un départ ou une arrivée, et un jeton survit.
      ja: パーマネントは同じオブジェクトのままである。戦場への出入りによる誘発は起きず、トークンも消えない。
    without-the-keyword:
      rules: [702.26a, 702.26b]
      en: An effect can phase out a permanent that lacks the keyword. It comes back once and stays.
      fr: Un effet peut faire passer hors phase un permanent qui n'a pas le mot-clé. Celui-ci revient alors pour de bon.
      ja: このキーワードを持たないパーマネントも、効果でフェイズ・アウトしうる。その場合は、戻った後そのまま残る。
    whose-untap-step:
      rules: [502.1, 702.26f]
      en: It returns in the untap step of whoever controlled it as it phased out, even if that control has since expired.
      fr: Il revient à l'étape de dégagement de celui qui le contrôlait en passant hors phase, même si ce contrôle a pris fin depuis.
      ja: 戻るのは、フェイズ・アウトした時点でコントロールしていた者のアンタップ・ステップである。そのコントロールがすでに終わっていても変わらない。
    indirect-wins:
      rules: [702.26g, 702.26h]
      en: An attached object told to phase out together with its bearer does so indirectly, and waits for the bearer to come back.
      fr: Un objet attaché qui doit passer hors phase en même temps que son porteur le fait indirectement, et attend le retour de celui-ci.
      ja: ついている先と同時にフェイズ・アウトするものは間接扱いとなり、その相手が戻るのを待つ。
    attachment-alone:
      rules: [702.26i, 704.5m, 704.5n]
      en: If the bearer left while it was phased out alone, an Aura comes back only to go to the graveyard, and an Equipment comes back unattached.
      fr: Si le porteur est parti pendant qu'elle était seule hors phase, une aura ne revient que pour aller au cimetière, et un équipement revient détaché.
      ja: 単独でフェイズ・アウトしている間についていた先が去ると、オーラは戻った直後に墓地へ行き、装備品ははずれた状態で戻る。
  explanations:
    702.26a:
      en: Phasing is a static ability and acts just before you untap. In one go, your permanents that have it phase out, and whatever phased out while you controlled it phases in.
      fr: Le déphasage est une capacité statique et agit juste avant que vous ne dégagiez. D'un seul coup, vos permanents qui l'ont passent hors phase, et tout ce qui était passé hors phase sous votre contrôle passe en phase.
      ja: フェイジングは常在型能力で、アンタップの直前に働く。これを持つ自分のパーマネントがフェイズ・アウトするのと同時に、自分のコントロール下でフェイズ・アウトしていたものがフェイズ・インする。
    702.26b:
      en: The game ignores a phased-out permanent, except where a rule or effect speaks of that very status. It also drops out of combat.
      fr: Le jeu ignore un permanent hors phase, sauf si une règle ou un effet parle de ce statut même. Ce permanent est aussi retiré du combat.
      ja: フェイズ・アウト中のパーマネントは、その位相を名指しするルールや効果以外からは無視される。戦闘にも参加しなくなる。
    702.26c:
      en: On phasing in, a permanent counts again.
      fr: En passant en phase, un permanent compte de nouveau.
      ja: フェイズ・インしたパーマネントは、再び普通に扱われる。
    702.26d:
      en: Phasing is neither leaving nor entering, and no change of control, so nothing that watches for those reacts. Tokens survive it, and counters and stickers stay.
      fr: 'Passer hors phase ou en phase n''est ni partir, ni arriver, ni un changement de contrôle : rien de ce qui guette cela ne réagit. Les jetons y survivent, les marqueurs et les stickers restent.'
      ja: フェイズ・アウトやフェイズ・インは戦場への出入りでもコントロールの変更でもないので、それらを見る能力は反応しない。トークンは消滅せず、カウンターやステッカーも残る。
    702.26e:
      en: A resolving effect that alters characteristics or control passes over whatever is phased out at that moment, except where it expressly includes it as such.
      fr: Un effet qui, en se résolvant, change des caractéristiques ou le contrôle laisse de côté ce qui est alors hors phase, sauf à l'inclure expressément comme tel.
      ja: 解決によって特性やコントロールを変える効果は、その時点でフェイズ・アウトしているものには、そう明記されていない限り及ばない。
    702.26f:
      en: Effects keep running out while a permanent is away. One that lasts “for as long as” something is true of it stops when it phases out.
      fr: Les effets continuent d'expirer pendant l'absence d'un permanent. Celui qui dure « tant que » ce permanent remplit une condition cesse quand il passe hors phase.
      ja: パーマネントが不在の間も、効果の期限は過ぎていく。そのパーマネントが何かである「かぎり」続く効果は、フェイズ・アウトした時点で終わる。
    702.26g:
      en: Whatever is attached to a permanent goes out with it, “indirectly”, and comes back only when it does.
      fr: Ce qui est attaché à un permanent passe hors phase avec lui, « indirectement », et ne revient qu'avec lui.
      ja: パーマネントについているものは一緒に「間接的に」フェイズ・アウトし、戻るときも必ず一緒である。
    702.26h:
      en: When both ways of phasing out apply at once, the indirect one wins.
      fr: Quand les deux façons de passer hors phase s'appliquent à la fois, l'indirecte l'emporte.
      ja: 直接と間接のフェイズ・アウトが重なったら、間接のほうを採る。
    702.26i:
      en: An attached object that phased out alone goes back to its old bearer if that has stayed in its zone, or in the game for a player. Otherwise it comes back unattached, and state-based actions apply.
      fr: Un objet attaché qui est passé hors phase seul retrouve son porteur si celui-ci est resté dans sa zone ou, pour un joueur, dans la partie. Sinon il revient détaché, et les actions basées sur l'état s'appliquent.
      ja: 単独でフェイズ・アウトした、ついているオブジェクトは、元の相手が同じ領域（プレイヤーならゲーム）に残っていればそこへ戻る。いなければはずれた状態で戻り、状況起因処理を受ける。
    702.26j:
      en: Phasing sets off no trigger that waits for attaching or unattaching.
      fr: Passer hors phase ou en phase ne déclenche rien de ce qui attend qu'un objet soit attaché ou détaché.
      ja: ついたときやはずれたときに誘発する能力は、フェイズ・インやフェイズ・アウトには反応しない。
    702.26k:
      en: A departing player takes the phased-out permanents that they own too, and this triggers nothing.
      fr: Un joueur qui quitte la partie emporte aussi les permanents hors phase qu'il possède, sans rien déclencher.
      ja: ゲームを離れるプレイヤーが所有するパーマネントは、フェイズ・アウト中でも一緒に去る。何も誘発しない。
    702.26m:
      en: No untap step means no phasing on that turn.
      fr: Sans étape de dégagement, pas de déphasage ce tour-là.
      ja: アンタップ・ステップが飛ばされたターンには、フェイジングの処理もない。
    702.26n:
      en: A player's departure can remove or exile even a phased-out permanent. One that went out under that player's control and remains comes back in the first untap step after their turn would have started.
      fr: Le départ d'un joueur peut retirer ou exiler même un permanent hors phase. Celui qui était parti sous son contrôle et qui subsiste revient à la première étape de dégagement après le moment où son tour aurait commencé.
      ja: プレイヤーの離脱により、フェイズ・アウト中のパーマネントもゲームを去ったり追放されたりしうる。そのプレイヤーのコントロール下で消えて残ったものは、本来のターンが来るはずだった後の最初のアンタップ・ステップに戻る。
    702.26p:
      en: Having phasing twice is the same as having it once.
      fr: Avoir deux fois le déphasage revient à l'avoir une fois.
      ja: フェイジングは、いくつ持っていても１つと変わらない。
