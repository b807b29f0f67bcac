# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
the-ring-tempts-you:
  kind: KeywordAction
  rules: [701.54]
  en: [{text: the Ring tempts you, evidence: glossary 2026-08-07}]
  fr: [{text: l'Anneau vous tente, evidence: "card Galadriel, Elven-Queen"}]
  ja: [{text: 指輪があなたを誘惑する, reading: ゆびわがあなたをゆうわくする, evidence: glossary 2026-01-16}]
  definition:
    en: You choose a creature of yours as Ring-bearer, and your emblem gains its next ability, up to four.
    fr: Vous choisissez une de vos créatures comme porteur de l'Anneau, et votre emblème acquiert sa capacité suivante, jusqu'à quatre.
    ja: 自分のクリーチャーを指輪所持者に選び、紋章が次の能力を得る（最大４つ）。
  related: [ring-bearer, emblem]
  notes:
    no-creature:
      rules: [701.54c, 701.54d]
      en: The emblem advances even if you have no creature.
      fr: L'emblème progresse même si vous n'avez pas de créature.
      ja: クリーチャーがいなくても、紋章は進む。
    progress-kept:
      rules: [701.54c]
      en: The emblem keeps its abilities when your Ring-bearer dies.
      fr: L'emblème garde ses capacités quand votre porteur de l'Anneau meurt.
      ja: 指輪所持者が死亡しても、紋章は能力を保つ。
  explanations:
    701.54a:
      en: You choose each time, and may keep the same creature. It loses the title if you pick another or lose control of it.
      fr: Vous choisissez à chaque fois, et pouvez garder la même créature. Elle perd ce titre si vous en prenez une autre ou en perdez le contrôle.
      ja: 毎回選び、同じクリーチャーでもよい。別のものを選ぶかコントロールを失うと、その資格はなくなる。
