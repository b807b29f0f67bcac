# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
manifest:
  kind: KeywordAction
  rules: [701.40]
  en: [{text: manifest, evidence: glossary 2026-08-07}]
  fr: [{text: manifester, evidence: card Threats Around Every Corner}]
  ja: [{text: 予示, reading: よじ, evidence: glossary 2026-01-16}]
  definition:
    en: To put a card onto the battlefield face down, as a blank 2/2 creature. A creature card can go face up for its mana cost.
    fr: Mettre une carte sur le champ de bataille face cachée, comme créature 2/2 vierge. Une carte de créature peut passer face visible pour son coût de mana.
    ja: カードを、無地の2/2のクリーチャーとして裏向きで戦場に出すこと。クリーチャー・カードならマナ・コストで表向きにできる。
  related: [cloak, morph, manifest-dread]
  notes:
    special-action:
      rules: [701.40b]
      en: A creature card can go face up at any time that you have priority, without using the stack.
      fr: Une carte de créature peut passer face visible dès que vous avez la priorité, sans utiliser la pile.
      ja: クリーチャー・カードは、優先権があればいつでも、スタックを使わずに表向きにできる。
    instant-or-sorcery:
      rules: [701.40g]
      en: An instant or sorcery stays face down, whatever tries to change that.
      fr: Un éphémère ou un rituel reste face cachée, quoi qu'on tente.
      ja: インスタントやソーサリーは、何をしても裏向きのままである。
  explanations:
    701.40a:
      en: The card is already face down as it enters, so its own text does nothing then.
      fr: "La carte est déjà face cachée en arrivant : son propre texte ne fait alors rien."
      ja: カードは出る時点ですでに裏向きなので、その文章は働かない。
