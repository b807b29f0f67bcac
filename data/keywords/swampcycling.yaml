# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
swampcycling:
  kind: KeywordAbility
  rules: [702.29e]
  en: [{text: swampcycling, evidence: glossary 2026-08-07}]
  fr: [{text: recyclage de marais, evidence: card Spectral Snatcher}]
  ja: [{text: 沼サイクリング, reading: ぬまさいくりんぐ, evidence: glossary 2026-01-16}]
  definition:
    en: Pay the cost and discard this card to search your library for a Swamp, which you reveal and put in your hand before shuffling.
    fr: Payez le coût et défaussez-vous de cette carte pour chercher dans votre bibliothèque un marais, que vous révélez et mettez dans votre main avant de mélanger.
    ja: コストを支払いこのカードを捨てると、ライブラリーから沼を探し、公開して手札に加え、切り直す。
  first_set: SCG
  appears_on: [creature]
  related: [typecycling, cycling]
  abilities:
    search:
      kind: activated-ability
      zones: [hand]
      rules: [702.29e]
      en: Trade the card for a Swamp
      fr: Troquer la carte contre un marais
      ja: カードを沼に替える
  notes:
    nonbasic:
      rules: [702.29e]
      en: The Swamp need not be basic.
      fr: Le marais n'a pas besoin d'être de base.
      ja: 沼は基本でなくてもよい。
    not-a-spell:
      rules: [702.29e]
      en: No spell is cast, and you can do it on an opponent's turn.
      fr: Aucun sort n'est lancé, et vous pouvez le faire pendant le tour d'un adversaire.
      ja: 呪文を唱えるのではなく、対戦相手のターンにも行える。
