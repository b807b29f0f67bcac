# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
choose-a-background:
  kind: KeywordAbility
  rules: [702.124, 903]
  en: [{text: choose a Background, evidence: glossary 2026-08-07}]
  fr: [{text: choisir un passé, evidence: "card Burakos, Party Leader"}]
  ja: [{text: 背景選択, reading: はいけいせんたく, evidence: glossary 2026-01-16}]
  definition:
    en: If this card is your commander, a legendary Background can be your second commander.
    fr: Si cette carte est votre commandant, un passé légendaire peut être votre second commandant.
    ja: このカードが統率者なら、伝説の背景を２枚目の統率者にできる。
  first_set: CLB
  appears_on: [creature]
  related: [partner, doctors-companion]
  abilities:
    second-commander:
      kind: static-ability
      zones: []
      rules: [702.124a, 702.124k]
      en: Allow a second commander
      fr: Permettre un second commandant
      ja: ２枚目の統率者を認める
  notes:
    no-mixing:
      rules: [702.124f, 702.124k]
      en: "It does not combine with partner: the other card must be a Background."
      fr: "Cela ne se combine pas avec le partenariat : l'autre carte doit être un passé."
      ja: 共闘とは組み合わせられず、もう一方のカードは背景でなければならない。
    deck-size:
      rules: [702.124b, 702.124c]
      en: Both count toward the 100 cards, and their color identities are combined.
      fr: Les deux comptent dans les 100 cartes, et leurs identités couleur se combinent.
      ja: どちらも100枚のカードに含まれ、固有色は合算される。
  explanations:
    702.124a:
      en: These abilities apply while you build your deck. Each lets two legendary cards be your commanders, on its own conditions.
      fr: Ces capacités s'appliquent quand vous construisez votre deck. Chacune permet à deux cartes légendaires d'être vos commandants, à ses propres conditions.
      ja: これらの能力はデッキを組むときに適用される。それぞれ独自の条件で、伝説のカード２枚を統率者にできる。
    702.124k:
      en: This card goes only with a legendary Background, which cannot be a commander without such a card.
      fr: Cette carte ne va qu'avec un passé légendaire, qui ne peut pas être commandant sans une telle carte.
      ja: このカードと組めるのは伝説の背景だけで、それはこうしたカードなしでは統率者になれない。
