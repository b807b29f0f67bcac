# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
play:
  kind: KeywordAction
  core: true
  rules: [701.18]
  en: [{text: play, evidence: glossary 2026-08-07}]
  fr: [{text: jouer, evidence: card Glacierwood Siege}]
  ja: [{text: プレイ, reading: ぷれい, evidence: glossary 2026-01-16}]
  definition:
    en: To put down a land, or to cast a card, whichever fits it.
    fr: Poser un terrain ou lancer une carte, selon le cas.
    ja: カードに応じて、土地として出すか呪文として唱えること。
  related: [cast]
  notes:
    put-is-not-play:
      rules: [701.18a]
      en: A land that an effect puts onto the battlefield is not played.
      fr: Un terrain qu'un effet met sur le champ de bataille n'est pas joué.
      ja: 効果で戦場に出た土地は、プレイされたことにならない。
    play-includes-lands:
      rules: [701.18b]
      en: Permission to play a card covers lands; permission to cast it does not.
      fr: La permission de jouer une carte couvre les terrains ; celle de la lancer, non.
      ja: カードをプレイする許可は土地にも及ぶが、唱える許可は及ばない。
  explanations:
    701.18a:
      en: Once in your turn, with priority in a main phase and an empty stack, you may play a land. Nobody can respond.
      fr: Une fois dans votre tour, avec la priorité en phase principale et la pile vide, vous pouvez jouer un terrain. Personne ne peut répondre.
      ja: 自分のターンに１回、メイン・フェイズで優先権がありスタックが空なら、土地をプレイできる。誰も対応できない。
