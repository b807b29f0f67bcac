# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
soulshift:
  kind: KeywordAbility
  rules: [702.46]
  en: [{text: soulshift, evidence: glossary 2026-08-07}]
  fr: [{text: transmigration, evidence: card Elder Pine of Jukai}]
  ja: [{text: 転生, reading: てんせい, evidence: glossary 2026-01-16}]
  definition:
    en: When this creature dies, you may take a target Spirit of mana value N or less back from your graveyard into your hand.
    fr: Quand cette créature meurt, vous pouvez reprendre en main un esprit ciblé de votre cimetière, de valeur de mana N au plus.
    ja: このクリーチャーが死亡したとき、自分の墓地にあるマナ総量N以下のスピリットを対象とし、手札に戻してもよい。
  first_set: CHK
  appears_on: [creature]
  related: [recover]
  abilities:
    return:
      kind: triggered-ability
      zones: [battlefield]
      rules: [702.46a]
      en: Take back a Spirit
      fr: Reprendre un esprit
      ja: スピリットを取り戻す
  notes:
    simultaneous-death:
      rules: [702.46a, 603.3d]
      en: It can target a Spirit that died at the same time.
      fr: Elle peut cibler un esprit mort au même moment.
      ja: 同時に死亡したスピリットも対象にできる。
    separate-limits:
      rules: [702.46b]
      en: "Several instances do not combine their numbers: each has its own target."
      fr: "Plusieurs occurrences n'additionnent pas leurs nombres : chacune a sa propre cible."
      ja: 複数あっても数値は合計せず、それぞれが対象を取る。
  explanations:
    702.46a:
      en: When the permanent dies, soulshift triggers and targets a Spirit card in your graveyard of mana value N or less. Taking it into your hand is optional.
      fr: Quand le permanent meurt, la transmigration se déclenche et cible dans votre cimetière une carte d'esprit de valeur de mana N au plus. La reprendre en main est facultatif.
      ja: パーマネントの死亡で転生が誘発し、自分の墓地にあるマナ総量N以下のスピリット・カードを対象とする。手札に戻すかは任意である。
