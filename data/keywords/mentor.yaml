# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
mentor:
  kind: KeywordAbility
  rules: [702.134]
  en: [{text: mentor, evidence: glossary 2026-08-07}]
  fr: [{text: mentor, evidence: card Danny Pink}]
  ja: [{text: 教導, reading: きょうどう, evidence: glossary 2026-01-16}]
  definition:
    en: When it attacks, it gives a +1/+1 counter to an attacking creature with lower power.
    fr: Quand elle attaque, elle donne un marqueur +1/+1 à une créature attaquante de force inférieure.
    ja: 攻撃したとき、よりパワーの低い攻撃クリーチャーに+1/+1カウンターを与える。
  first_set: GRN
  appears_on: [creature]
  related: [training]
  abilities:
    give-counter:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.134a]
      en: Give a +1/+1 counter
      fr: Donner un marqueur +1/+1
      ja: "+1/+1カウンターを与える"
  notes:
    checked-again:
      rules: [608.2b]
      en: "Power is compared again as it resolves: a target that has caught up gets nothing."
      fr: "La force est comparée de nouveau quand elle se résout : une cible qui a comblé l'écart ne reçoit rien."
      ja: パワーは解決時にも比べるので、追いついた対象は何も得ない。
    boost-first:
      rules: [702.134a, 603.3d]
      en: To help a bigger creature, raise the power before attacking. Doing so in response is too late.
      fr: Pour aider une créature plus grosse, augmentez la force avant d'attaquer. Le faire en réponse est trop tard.
      ja: より大きなクリーチャーを助けるには、攻撃する前にパワーを上げる。対応してからでは遅い。
  explanations:
    702.134a:
      en: The triggered ability targets an attacking creature of strictly lower power, which gets a +1/+1 counter.
      fr: La capacité déclenchée cible une créature attaquante de force strictement inférieure, qui reçoit un marqueur +1/+1.
      ja: この誘発型能力はパワーがより低い攻撃クリーチャーを対象とし、それが+1/+1カウンターを得る。
