# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
offering:
  kind: KeywordAbility
  rules: [702.48]
  en: [{text: offering, evidence: glossary 2026-08-07}]
  fr: [{text: offrande, evidence: card Patron of the Nezumi}]
  ja: [{text: 献身, reading: けんしん, evidence: glossary 2026-01-16}]
  definition:
    en: Sacrifice a permanent of the stated kind to cast the spell with the timing of an instant, deducting that permanent's mana cost.
    fr: Sacrifiez un permanent de la sorte indiquée pour lancer le sort comme un éphémère, en déduisant le coût de mana de ce permanent.
    ja: 指定のパーマネントを生け贄に捧げると、そのパーマネントのマナ・コストの分だけ支払いを減らして、インスタントのタイミングで呪文を唱えられる。
  first_set: BOK
  appears_on: [creature]
  related: [emerge]
  abilities:
    sacrifice-to-reduce:
      kind: static-ability
      zones: [stack]
      rules: [702.48a]
      en: Sacrifice to pay less
      fr: Sacrifier pour payer moins
      ja: 生け贄に捧げて支払いを減らす
  notes:
    colors-count:
      rules: [702.48c]
      en: Colored mana is deducted too. Whatever does not match reduces the generic mana.
      fr: Le mana coloré est déduit aussi. Ce qui ne correspond pas réduit le mana générique.
      ja: 色マナも減らせる。合致しない分は不特定マナを減らす。
    paid-while-casting:
      rules: [702.48b]
      en: "You sacrifice while casting the spell: an opponent cannot remove the permanent in response."
      fr: "Vous sacrifiez en lançant le sort : un adversaire ne peut pas éliminer le permanent en réponse."
      ja: 呪文を唱える途中で生け贄に捧げるので、対戦相手が対応してパーマネントを除去することはできない。
  explanations:
    702.48a:
      en: Sacrificing is an optional additional cost. Choosing it both lowers the total cost and lets you cast the spell with the timing of an instant.
      fr: Sacrifier est un coût supplémentaire facultatif. Le choisir réduit le coût total et permet de lancer le sort aux mêmes moments qu'un éphémère.
      ja: 生け贄に捧げることは任意の追加コストである。選ぶと総コストが減り、呪文をインスタントのタイミングで唱えられる。
