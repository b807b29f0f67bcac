# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
paradigm:
  kind: KeywordAbility
  rules: [702.192]
  en: [{text: paradigm, evidence: glossary 2026-08-07}]
  fr: [{text: paradigme, evidence: card Restoration Seminar}]
  ja: [{text: 範例, reading: はんれい, evidence: card Restoration Seminar}]
  definition:
    en: The spell is exiled as it resolves. From then on, you may cast a free copy at the start of your first main phase each turn.
    fr: Le sort est exilé en se résolvant. Dès lors, vous pouvez en lancer gratuitement une copie au début de votre première phase principale, à chaque tour.
    ja: 呪文は解決時に追放される。以後、毎ターン自分の最初のメイン・フェイズの開始時に、コピーを無償で唱えられる。
  first_set: SOS
  appears_on: [sorcery]
  related: [epic, rebound]
  abilities:
    recurring-copies:
      kind: spell-ability
      zones: [stack]
      rules: [702.192a]
      en: Set up the future copies
      fr: Préparer les futures copies
      ja: 以後のコピーを用意する
    exile-spell:
      kind: spell-ability
      zones: [stack]
      rules: [702.192a]
      en: Exile the spell
      fr: Exiler le sort
      ja: 呪文を追放する
  notes:
    first-only:
      rules: [702.192a]
      en: Resolving another spell of the same name gives you no extra copies.
      fr: Résoudre un autre sort du même nom ne vous donne pas plus de copies.
      ja: 同じ名前の呪文をさらに解決しても、コピーは増えない。
    card-not-needed:
      rules: [702.192a]
      en: The copies keep coming even if the card leaves exile.
      fr: Les copies continuent même si la carte quitte l'exil.
      ja: カードが追放領域を離れても、コピーは作られ続ける。
  explanations:
    702.192a:
      en: The first time you resolve a spell with that name, it creates a delayed triggered ability that lasts all game. Each time, it makes a copy in exile that you may cast for free.
      fr: La première fois que vous résolvez un sort de ce nom, il crée une capacité déclenchée retardée qui dure toute la partie. Chaque fois, elle produit en exil une copie que vous pouvez lancer gratuitement.
      ja: その名前の呪文を自分が初めて解決すると、ゲーム中続く遅延誘発型能力が生成される。それは毎回、無償で唱えられるコピーを追放領域に作る。
