# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
unleash:
  kind: KeywordAbility
  rules: [702.98]
  en: [{text: unleash, evidence: glossary 2026-08-07}]
  fr: [{text: emportement, evidence: card Rakdos Drake}]
  ja: [{text: 解鎖, reading: かいさ, evidence: glossary 2026-01-16}]
  definition:
    en: You choose whether this creature enters with a +1/+1 counter. While it has any, it cannot block.
    fr: Vous choisissez si cette créature arrive avec un marqueur +1/+1. Tant qu'elle en a, elle ne peut pas bloquer.
    ja: このクリーチャーを＋１/＋１カウンターつきで出すかを選ぶ。それがある間はブロックできない。
  first_set: RTR
  appears_on: [creature]
  related: [riot]
  abilities:
    counter:
      kind: static-ability
      zones: [battlefield]
      rules: [702.98a]
      en: An optional counter
      fr: Un marqueur facultatif
      ja: 任意でカウンターを得る
    no-blocking:
      kind: static-ability
      zones: [battlefield]
      rules: [702.98a]
      en: Cannot block with a +1/+1 counter
      fr: Ne peut pas bloquer avec un marqueur +1/+1
      ja: ＋１/＋１カウンターがあるとブロックできない
  notes:
    any-counter:
      rules: [702.98a]
      en: Any +1/+1 counter stops it from blocking, even from an opponent.
      fr: Tout marqueur +1/+1 l'empêche de bloquer, même venu d'un adversaire.
      ja: 対戦相手が置いたものでも、＋１/＋１カウンターがあればブロックできない。
    already-blocking:
      rules: [509.1b, 506.4a]
      en: A counter added after it has blocked does not remove it from combat.
      fr: Un marqueur ajouté après qu'elle a bloqué ne la retire pas du combat.
      ja: ブロックした後にカウンターが置かれても、戦闘から取り除かれない。
  explanations:
    702.98a:
      en: Unleash is two independent static abilities. The first offers an extra +1/+1 counter as the permanent enters; the second forbids blocking while any such counter is there.
      fr: L'emportement comprend deux capacités statiques indépendantes. La première offre un marqueur +1/+1 de plus quand le permanent arrive ; la seconde interdit de bloquer tant qu'un tel marqueur est là.
      ja: 解鎖は独立した２つの常在型能力である。一方はパーマネントが出る際に＋１/＋１カウンターの追加を認め、他方はそのカウンターがある間のブロックを禁じる。
