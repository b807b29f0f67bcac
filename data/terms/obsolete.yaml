# Retired terms that nothing replaced. The others are outdated labels of their replacement.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

counts-as:
  kind: ObsoleteTerm
  en: [{text: counts as, evidence: glossary 2026-08-07}]
  fr: [{text: compte comme, evidence: model}]
  ja: [{text: として扱う, reading: としてあつかう, evidence: glossary 2026-01-16}]
  definition:
    en: Old wording that lent a card a type; such cards now simply have it.
    fr: Une ancienne formule qui prêtait un type à une carte ; ces cartes l'ont désormais tout simplement.
    ja: カードにタイプを持たせていた古い表現。現在では、該当するカードが最初から備えている。

damage-assignment-order:
  kind: ObsoleteTerm
  rules: [510.1c]
  en: [{text: damage assignment order, evidence: glossary 2026-08-07}]
  fr: [{text: ordre d'attribution des blessures, evidence: model}]
  ja: [{text: ダメージ割り振り順, reading: だめーじわりふりじゅん, evidence: glossary 2026-01-16}]
  definition:
    en: A former rule that ranked the creatures when several blocked together. Combat damage is now divided freely among them.
    fr: Une ancienne règle qui classait les créatures quand plusieurs bloquaient ensemble. Les blessures de combat se répartissent désormais librement entre elles.
    ja: 複数ブロックのクリーチャーに順番をつけていた旧ルール。現在、戦闘ダメージは自由に分けられる。

during:
  kind: ObsoleteTerm
  en: [{text: during, evidence: glossary 2026-08-07}]
  fr: [{text: pendant, evidence: card Spinal Embrace}]
  ja: [{text: の間に, reading: のあいだに, evidence: glossary 2026-01-16}]
  definition:
    en: A word that once introduced abilities tied to a phase, and now has only its ordinary sense.
    fr: Un mot qui introduisait autrefois des capacités liées à une phase, et n'a plus que son sens ordinaire.
    ja: かつてフェイズに結びついた能力を示した語。現在は通常の意味しか持たない。

islandhome:
  kind: ObsoleteTerm
  en: [{text: islandhome, evidence: glossary 2026-08-07}]
  fr: [{text: habitat insulaire, evidence: model}]
  ja: [{text: 生息条件(島), reading: せいそくじょうけんしま, evidence: glossary 2026-01-16}]
  definition:
    en: "A retired keyword: the creature could attack only a player with an Island, and was sacrificed when you had none."
    fr: "Un ancien mot-clé : la créature ne pouvait attaquer qu'un joueur ayant une île, et était sacrifiée quand vous n'en aviez aucune."
    ja: 廃止されたキーワード。そのクリーチャーは島を持つプレイヤーしか攻撃できず、自分の側になくなると生け贄に捧げられた。

mana-burn:
  kind: ObsoleteTerm
  en: [{text: mana burn, evidence: glossary 2026-08-07}]
  fr: [{text: brûlure de mana, evidence: card Upwelling}]
  ja: [{text: マナ・バーン, reading: まなばーん, evidence: glossary 2026-01-16}]
  definition:
    en: An abolished rule under which leftover mana made you lose life.
    fr: Une règle abolie selon laquelle le mana inutilisé vous faisait perdre des points de vie.
    ja: 使い残したマナによってライフを失っていた、廃止されたルール。

moon-symbol:
  kind: ObsoleteTerm
  rules: [712]
  en: [{text: moon symbol, evidence: glossary 2014-02-01}]
  fr: [{text: symbole de lune, evidence: model}]
  ja: [{text: 月シンボル, reading: つきしんぼる, evidence: model}]
  definition:
    en: An icon that marks the back of some older double-faced cards.
    fr: Une icône qui signale le verso de certaines anciennes cartes recto-verso.
    ja: 一部の古い両面カードで、第２面を示す印。

paris-mulligan:
  kind: ObsoleteTerm
  rules: [103.5]
  en: [{text: Paris mulligan, evidence: glossary 2026-01-16}]
  fr: [{text: mulligan de Paris, evidence: model}]
  ja: [{text: パリ・マリガン, reading: ぱりまりがん, evidence: glossary 2026-01-16}]
  definition:
    en: A former mulligan in which each new hand was a card smaller.
    fr: Un ancien mulligan où chaque nouvelle main comptait une carte de moins.
    ja: やり直すごとに手札のカードが１枚ずつ減った、かつてのマリガン。

permanently:
  kind: ObsoleteTerm
  en: [{text: permanently, evidence: glossary 2026-08-07}]
  fr: [{text: de façon permanente, evidence: model}]
  ja: [{text: 永続的に, reading: えいぞくてきに, evidence: glossary 2026-01-16}]
  definition:
    en: Old wording for an effect that never expires. Cards now just give no duration.
    fr: Une ancienne formule pour un effet qui n'expire jamais. Les cartes n'indiquent désormais aucune durée.
    ja: 期限のない効果を表した古い表現。現在のカードは単に期間を書かない。

sun-symbol:
  kind: ObsoleteTerm
  rules: [712]
  en: [{text: sun symbol, evidence: glossary 2014-02-01}]
  fr: [{text: symbole de soleil, evidence: model}]
  ja: [{text: 太陽シンボル, reading: たいようしんぼる, evidence: model}]
  definition:
    en: An icon that marks the front of some older double-faced cards.
    fr: Une icône qui signale le recto de certaines anciennes cartes recto-verso.
    ja: 一部の古い両面カードで、第１面を示す印。

vancouver-mulligan:
  kind: ObsoleteTerm
  rules: [103.5]
  en: [{text: Vancouver mulligan, evidence: glossary 2026-01-16}]
  fr: [{text: mulligan de Vancouver, evidence: model}]
  ja: [{text: バンクーバー・マリガン, reading: ばんくーばーまりがん, evidence: glossary 2026-01-16}]
  definition:
    en: A former mulligan in which each new hand was a card smaller, with scry 1 as compensation.
    fr: Un ancien mulligan où chaque nouvelle main comptait une carte de moins, avec regard 1 en compensation.
    ja: やり直すごとに手札のカードが１枚ずつ減り、埋め合わせに占術1を行えた、かつてのマリガン。
