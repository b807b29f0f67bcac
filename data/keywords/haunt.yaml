# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
haunt:
  kind: KeywordAbility
  core: true
  rules: [702.55]
  en: [{text: haunt, evidence: glossary 2026-08-07}]
  fr: [{text: hantise, evidence: card Blind Hunter}]
  ja: [{text: 憑依, reading: ひょうい, evidence: glossary 2026-01-16}]
  definition:
    en: A keyword that exiles a card from the graveyard and ties it to a target creature. When that creature dies, the card acts again.
    fr: Un mot-clé qui exile une carte depuis le cimetière et la lie à une créature ciblée. Quand cette créature meurt, la carte agit de nouveau.
    ja: 墓地に置かれたカードを追放して対象のクリーチャーに結びつけ、そのクリーチャーが死亡したときにカードに再び効果を発揮させるキーワード。
  first_set: GPT
  appears_on: [creature, instant, sorcery]
  related: [cipher]
  abilities:
    on-permanent:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.55a]
      en: "On a permanent: when it dies, exile it and tie it to a creature"
      fr: "Sur un permanent : à sa mort, l'exiler et le lier à une créature"
      ja: パーマネントの場合：死亡したら追放し、クリーチャーに結びつける
    on-spell:
      kind: triggered-ability
      zones: [graveyard]
      rules: [702.55a]
      en: "On a spell: once it has resolved, exile it and tie it to a creature"
      fr: "Sur un sort : une fois résolu, l'exiler et le lier à une créature"
      ja: 呪文の場合：解決後に追放し、クリーチャーに結びつける
  notes:
    passes-through-the-graveyard:
      rules: [702.55a, 400.7e]
      en: Unlike with cipher, the card goes to the graveyard first. If it is removed in response to the ability, it haunts nothing.
      fr: Contrairement au cryptage, la carte passe d'abord par le cimetière. Si on l'en retire en réponse à la capacité, elle ne hante rien.
      ja: 暗号と違い、カードはいったん墓地に置かれる。能力に対応して動かされると、何にも憑依しない。
    targets:
      rules: [702.55a, 603.3d, 608.2b]
      en: The ability is compulsory and targets any player's creature. With no legal target, the card stays in the graveyard.
      fr: La capacité est obligatoire et cible une créature de n'importe quel joueur. Sans cible légale, la carte reste au cimetière.
      ja: この能力は強制で、どのプレイヤーのクリーチャーでも対象にできる。適正な対象がなければ、カードは墓地に残る。
    needs-resolution:
      rules: [702.55a, 701.6a]
      en: A spell that is countered does not haunt, and neither does a discarded card.
      fr: Un sort contrecarré ne hante pas, pas plus qu'une carte défaussée.
      ja: 打ち消された呪文や捨てられたカードは憑依しない。
    owner-gets-the-trigger:
      rules: [702.55c, 113.8]
      en: When the haunted creature dies, the ability belongs to the exiled card's owner, not to the creature's controller.
      fr: À la mort de la créature hantée, la capacité revient au propriétaire de la carte exilée, et non au contrôleur de la créature.
      ja: 憑依先のクリーチャーが死亡したときの能力は、そのクリーチャーのコントローラーではなく、追放されたカードのオーナーのものである。
    only-death-counts:
      rules: [700.4, 400.7]
      en: Returning the haunted creature to hand or exiling it ends the link and triggers nothing. Even if it dies, the card stays in exile and haunts no more.
      fr: Renvoyer en main ou exiler la créature hantée met fin au lien sans rien déclencher. Même si elle meurt, la carte reste en exil et ne hante plus.
      ja: 憑依先のクリーチャーが手札に戻ったり追放されたりすると、誘発せずに憑依が終わる。死亡した場合も、カードは追放されたままで、再び憑依することはない。
    any-host-will-do:
      rules: [702.55b, 702.55c, 111.7]
      en: The ability is on the exiled card, so it works even if what dies is a token, has no abilities or is no longer a creature.
      fr: "La capacité est sur la carte exilée : elle agit même si ce qui meurt est un jeton, n'a plus de capacités ou n'est plus une créature."
      ja: 能力は追放されたカードの側にあるので、死亡したのがトークンでも、能力を失っていても、クリーチャーでなくなっていても働く。
  explanations:
    702.55a:
      en: Haunt triggers when its permanent goes from the battlefield to a graveyard, or its spell goes there on resolving. The card is then exiled and haunts a targeted creature.
      fr: La hantise se déclenche quand son permanent passe du champ de bataille au cimetière, ou quand son sort y va en se résolvant. La carte est alors exilée et hante une créature ciblée.
      ja: 憑依は、パーマネントが戦場から墓地へ行ったとき、または呪文が解決して墓地へ行ったときに誘発する。そのカードは追放され、対象としたクリーチャーに憑依する。
    702.55b:
      en: The exiled card haunts whatever its haunt ability targeted. That permanent is still the haunted “creature” after it has lost the type.
      fr: La carte exilée hante ce que sa capacité de hantise ciblait. Ce permanent reste la « créature » hantée même s'il perd ce type.
      ja: 追放されたカードは、憑依の能力で対象にしたものに憑依する。そのパーマネントは、クリーチャーでなくなっても、憑依先のままである。
    702.55c:
      en: 'Exile does not silence a haunting card: its abilities that refer to the haunted creature trigger from there.'
      fr: 'L''exil ne fait pas taire une carte qui hante : ses capacités qui mentionnent la créature hantée se déclenchent depuis cette zone.'
      ja: 憑依先のクリーチャーを参照する能力は、カードが追放されたままでも働き、そこから誘発する。
