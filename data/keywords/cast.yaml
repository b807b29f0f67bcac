# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
cast:
  kind: KeywordAction
  core: true
  rules: [701.5, 601]
  en:
    - {text: cast, evidence: glossary 2026-08-07}
    - {text: successfully cast, status: outdated, evidence: glossary 2026-08-07}
  fr:
    - {text: lancer, evidence: card Lyse Hext}
    - {text: caster, status: forbidden, evidence: model}
  ja:
    - {text: 唱える, reading: となえる, evidence: glossary 2026-01-16}
    - {text: 唱えるのに成功する, reading: となえるのにせいこうする, status: outdated, evidence: glossary 2026-01-16}
    - {text: 詠唱する, reading: えいしょうする, status: forbidden, evidence: model}
  definition:
    en: To make a card or copy a spell, by putting it on the stack and paying its cost.
    fr: Faire d'une carte ou d'une copie un sort, en la mettant sur la pile et en payant son coût.
    ja: カードやコピーをスタックに置き、コストを支払って呪文にすること。
  related: [play, activate]
  notes:
    copies:
      rules: [707.10]
      en: Copying a spell on the stack is not casting it.
      fr: Copier un sort sur la pile n'est pas le lancer.
      ja: スタックの呪文をコピーしても、唱えたことにはならない。
    lands:
      rules: [305.1]
      en: A land is played, never cast.
      fr: Un terrain est joué, jamais lancé.
      ja: 土地はプレイするもので、唱えることはない。
  explanations:
    701.5a:
      en: Casting normally needs priority. The spell moves to the stack and is paid for at once, but acts only when it resolves.
      fr: Lancer demande normalement la priorité. Le sort va sur la pile et se paie aussitôt, mais n'agit qu'en se résolvant.
      ja: 唱えるには通常、優先権が必要である。呪文はスタックへ移り支払いもすぐ行うが、働くのは解決時である。
