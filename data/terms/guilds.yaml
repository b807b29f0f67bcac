# The guilds of Ravnica that Gatecrash features, and the five colors.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

black:
  kind: Colour
  core: true
  rules: [105.1]
  en: [{text: black, evidence: rule 105.1}]
  fr: [{text: noir, evidence: card Bog Gnarr}]
  ja: [{text: 黒, reading: くろ, evidence: rule 105.1}]
  definition:
    en: The color of ambition and decay, whose mana is written {B} and comes from Swamps.
    fr: La couleur de l'ambition et de la décomposition, dont le mana, noté {B}, est produit par les marais.
    ja: 野心と腐敗の色で、そのマナは{B}と書かれ、沼から生み出される。

blue:
  kind: Colour
  core: true
  rules: [105.1]
  en: [{text: blue, evidence: rule 105.1}]
  fr: [{text: bleu, evidence: card Dream Thief}]
  ja: [{text: 青, reading: あお, evidence: rule 105.1}]
  definition:
    en: The color of knowledge and trickery, whose mana is written {U} and comes from Islands.
    fr: La couleur du savoir et de la ruse, dont le mana, noté {U}, est produit par les îles.
    ja: 知識と策謀の色で、そのマナは{U}と書かれ、島から生み出される。

boros:
  kind: Guild
  core: true
  en: [{text: Boros, evidence: card Boros Garrison}]
  fr: [{text: Boros, evidence: card Boros Keyrune}]
  ja: [{text: ボロス, reading: ぼろす, evidence: card Boros Keyrune}]
  definition:
    en: Ravnica's red and white guild of soldiers and angels.
    fr: La guilde des soldats et des anges de Ravnica, associée au rouge et au blanc.
    ja: ラヴニカの赤と白のギルドで、兵士と天使からなる。

dimir:
  kind: Guild
  core: true
  en:
    - {text: Dimir, evidence: rule 110.5c}
    - {text: House Dimir}
  fr:
    - {text: Dimir, evidence: card Dimir Keyrune}
    - {text: Maison Dimir, evidence: wiki}
  ja: [{text: ディミーア, reading: でぃみーあ, evidence: card Dimir Keyrune}]
  definition:
    en: Ravnica's blue and black guild of spies and assassins.
    fr: La guilde des espions et des assassins de Ravnica, associée au bleu et au noir.
    ja: ラヴニカの青と黒のギルドで、密偵と暗殺者からなる。

green:
  kind: Colour
  core: true
  rules: [105.1]
  en: [{text: green, evidence: rule 105.1}]
  fr: [{text: vert, evidence: card Fable of Wolf and Owl}]
  ja: [{text: 緑, reading: みどり, evidence: rule 105.1}]
  definition:
    en: The color of nature and growth, whose mana is written {G} and comes from Forests.
    fr: La couleur de la nature et de la croissance, dont le mana, noté {G}, est produit par les forêts.
    ja: 自然と成長の色で、そのマナは{G}と書かれ、森から生み出される。

gruul:
  kind: Guild
  core: true
  en: [{text: Gruul, evidence: card Gruul Turf}]
  fr: [{text: Gruul, evidence: card Gruul Keyrune}]
  ja: [{text: グルール, reading: ぐるーる, evidence: card Gruul Keyrune}]
  definition:
    en: Ravnica's red and green guild of wild clans.
    fr: La guilde des clans sauvages de Ravnica, associée au rouge et au vert.
    ja: ラヴニカの赤と緑のギルドで、野生の氏族たちからなる。

orzhov:
  kind: Guild
  core: true
  en: [{text: Orzhov, evidence: card Orzhov Basilica}]
  fr: [{text: Orzhov, evidence: card Orzhov Keyrune}]
  ja: [{text: オルゾフ, reading: おるぞふ, evidence: card Orzhov Keyrune}]
  definition:
    en: Ravnica's white and black guild of priests and bankers.
    fr: La guilde des prêtres et des banquiers de Ravnica, associée au blanc et au noir.
    ja: ラヴニカの白と黒のギルドで、聖職者と銀行家からなる。

red:
  kind: Colour
  core: true
  rules: [105.1]
  en: [{text: red, evidence: rule 105.1}]
  fr: [{text: rouge, evidence: card Balefire Liege}]
  ja: [{text: 赤, reading: あか, evidence: rule 105.1}]
  definition:
    en: The color of impulse and fire, whose mana is written {R} and comes from Mountains.
    fr: La couleur de l'impulsion et du feu, dont le mana, noté {R}, est produit par les montagnes.
    ja: 衝動と炎の色で、そのマナは{R}と書かれ、山から生み出される。

simic:
  kind: Guild
  core: true
  en: [{text: Simic, evidence: card Simic Guildgate}]
  fr: [{text: Simic, evidence: card Simic Keyrune}]
  ja: [{text: シミック, reading: しみっく, evidence: card Simic Keyrune}]
  definition:
    en: Ravnica's green and blue guild of biologists who reshape organisms.
    fr: La guilde de Ravnica associée au vert et au bleu, dont les biologistes remodèlent le vivant.
    ja: ラヴニカの緑と青のギルドで、生物を作り変える生物学者からなる。

white:
  kind: Colour
  core: true
  rules: [105.1]
  en: [{text: white, evidence: rule 105.1}]
  fr: [{text: blanc, evidence: card Angel's Feather}]
  ja: [{text: 白, reading: しろ, evidence: rule 105.1}]
  definition:
    en: The color of order and peace, whose mana is written {W} and comes from Plains.
    fr: La couleur de l'ordre et de la paix, dont le mana, noté {W}, est produit par les plaines.
    ja: 秩序と平和の色で、そのマナは{W}と書かれ、平地から生み出される。
