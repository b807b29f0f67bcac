# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
exert:
  kind: KeywordAction
  rules: [701.43]
  en: [{text: exert, evidence: glossary 2026-08-07}]
  fr: [{text: surmener, evidence: card Vizier of the True}]
  ja: [{text: 督励, reading: とくれい, evidence: glossary 2026-01-16}]
  definition:
    en: To agree that a permanent will not untap in your next untap step, usually for a bonus.
    fr: Accepter qu'un permanent ne se dégage pas à votre prochaine étape de dégagement, en général contre un bonus.
    ja: 多くは見返りのために、次の自分のアンタップ・ステップにパーマネントをアンタップしないと決めること。
  related: [untap]
  notes:
    not-cumulative:
      rules: [701.43b]
      en: Exerting again before that step causes no further delay.
      fr: Surmener de nouveau avant cette étape ne prolonge pas le délai.
      ja: そのステップより前に再び督励しても、期間は延びない。
    on-declaration:
      rules: [701.43d]
      en: For an attack, you decide as you declare it, before anything blocks.
      fr: Pour une attaque, vous décidez en la déclarant, avant que quoi que ce soit ne bloque.
      ja: 攻撃では、ブロックを見る前、指定する時点で決める。
  explanations:
    701.43a:
      en: Only your next untap step is affected. A spell can still untap the permanent.
      fr: Seule votre prochaine étape de dégagement est concernée. Un sort peut toujours dégager le permanent.
      ja: 影響するのは次の自分のアンタップ・ステップだけである。呪文でパーマネントをアンタップすることはできる。
