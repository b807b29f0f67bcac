# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
echo:
  kind: KeywordAbility
  rules: [702.30]
  en: [{text: echo, evidence: glossary 2026-08-07}]
  fr: [{text: écho, evidence: card Volcano Hellion}]
  ja: [{text: エコー, reading: えこー, evidence: glossary 2026-01-16}]
  definition:
    en: In your first upkeep after you get the permanent, pay its echo cost or sacrifice it.
    fr: À votre premier entretien après avoir obtenu le permanent, payez son coût d'écho ou sacrifiez-le.
    ja: パーマネントを得た後の最初のあなたのアップキープに、エコー・コストを支払うか、それを生け贄に捧げる。
  first_set: USG
  appears_on: [creature]
  related: [cumulative-upkeep]
  abilities:
    upkeep:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.30a]
      en: Pay or sacrifice
      fr: Payer ou sacrifier
      ja: 支払うか生け贄に捧げる
  notes:
    new-controller:
      rules: [702.30a]
      en: You pay only once, but a player who gains control of it must pay again.
      fr: Vous ne payez qu'une fois, mais un joueur qui en acquiert le contrôle doit payer de nouveau.
      ja: 支払いは１回だけだが、そのコントロールを得たプレイヤーは改めて支払う。
    old-cards:
      rules: [702.30b]
      en: Old cards that print no echo cost use their mana cost.
      fr: Les anciennes cartes sans coût d'écho imprimé utilisent leur coût de mana.
      ja: エコー・コストの記載がない古いカードは、そのマナ・コストを使う。
  explanations:
    702.30a:
      en: It triggers in your upkeep only if you gained control of the permanent after your previous upkeep began. Not paying means sacrificing it.
      fr: Il ne se déclenche à votre entretien que si vous avez acquis le contrôle du permanent depuis le début de votre entretien précédent. Ne pas payer oblige à le sacrifier.
      ja: 前のアップキープの開始以降にパーマネントのコントロールを得た場合にだけ、あなたのアップキープに誘発する。支払わなければ生け贄に捧げる。
