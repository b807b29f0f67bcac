# The texts are model-written and unofficial. Rule numbers are those of 2026-08-07.
max-speed:
  kind: KeywordAbility
  rules: [702.178]
  en: [{text: max speed, evidence: glossary 2026-08-07}]
  fr: [{text: vitesse maximale, evidence: card Muraganda Raceway}]
  ja: [{text: 最高速度, reading: さいこうそくど, evidence: glossary 2026-01-16}]
  definition:
    en: The ability that follows works only while your speed is 4.
    fr: La capacité qui suit ne fonctionne que si votre vitesse est de 4.
    ja: 続く能力は、自分の速度が4である間だけ働く。
  first_set: DFT
  appears_on: [creature, artifact, land, enchantment]
  related: [start-your-engines]
  abilities:
    at-speed-four:
      kind: static-ability
      zones: [battlefield, graveyard]
      rules: [702.178a, 702.178b]
      en: Has the ability at speed 4
      fr: A la capacité à la vitesse 4
      ja: 速度4で能力を持つ
  notes:
    player-speed:
      rules: [702.178a, 702.179e]
      en: Speed belongs to the player, so a card that comes later benefits at once.
      fr: "La vitesse appartient au joueur : une carte venue plus tard en profite aussitôt."
      ja: 速度はプレイヤーのものなので、後から出たカードもすぐ恩恵を受ける。
    other-zones:
      rules: [702.178b]
      en: If the granted ability works from the graveyard, max speed works there too.
      fr: Si la capacité accordée fonctionne depuis le cimetière, la vitesse maximale y fonctionne aussi.
      ja: 与えられる能力が墓地で働くなら、最高速度もそこで働く。
  explanations:
    702.178a:
      en: A static ability grants the stated ability for as long as you are at speed 4.
      fr: Une capacité statique accorde la capacité indiquée tant que vous êtes à la vitesse 4.
      ja: 自分の速度が4である限り、常在型能力が記載の能力を与える。
