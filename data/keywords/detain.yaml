# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
detain:
  kind: KeywordAction
  rules: [701.35]
  en: [{text: detain, evidence: glossary 2026-08-07}]
  fr: [{text: détenir, evidence: card Inaction Injunction}]
  ja: [{text: 留置, reading: りゅうち, evidence: glossary 2026-01-16}]
  definition:
    en: To stop a permanent from attacking, blocking or using activated abilities until your next turn.
    fr: Empêcher un permanent d'attaquer, de bloquer ou d'utiliser des capacités activées jusqu'à votre prochain tour.
    ja: 自分の次のターンまで、パーマネントの攻撃、ブロック、起動型能力の使用を禁じること。
  related: [goad]
  notes:
    other-abilities:
      rules: [701.35a]
      en: Triggered abilities and static abilities keep working.
      fr: Les capacités déclenchées et les capacités statiques fonctionnent toujours.
      ja: 誘発型能力と常在型能力は働き続ける。
    mana-abilities:
      rules: [701.35a]
      en: The ban includes mana abilities that must be activated.
      fr: L'interdiction inclut les capacités de mana qu'il faut activer.
      ja: 起動が必要なマナ能力も禁止に含まれる。
  explanations:
    701.35a:
      en: The ban ends when the player who detained begins their next turn. It does not tap the permanent.
      fr: L'interdiction cesse quand le joueur qui a détenu commence son prochain tour. Elle n'engage pas le permanent.
      ja: 禁止は、留置したプレイヤーの次のターンが始まると終わる。パーマネントはタップされない。
