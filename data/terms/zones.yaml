# The zones of the game.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

ante:
  kind: Zone
  core: true
  rules: [407]
  en:
    - {text: ante, evidence: glossary 2026-08-07}
    - {text: ante zone, evidence: rule 400.1}
  fr: [{text: mise, evidence: rule 407}]
  ja: [{text: アンティ, reading: あんてぃ, evidence: glossary 2026-01-16}]
  definition:
    en: The zone for the cards at stake in an early form of the game, where the winner kept them.
    fr: La zone des cartes pariées dans une ancienne forme du jeu, où le vainqueur les gardait.
    ja: 勝者がカードを獲得する初期の遊び方で、賭けたカードを置く領域。

battlefield:
  kind: Zone
  core: true
  rules: [403]
  en:
    - {text: battlefield, evidence: glossary 2026-08-07}
    - {text: in play, status: outdated, evidence: glossary 2026-08-07}
  fr:
    - {text: champ de bataille, evidence: rule 403}
    - {text: en jeu, status: outdated, evidence: card Blind Hunter}
  ja:
    - {text: 戦場, reading: せんじょう, evidence: glossary 2026-01-16}
    - {text: 場, reading: ば, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: The shared zone that holds every permanent.
    fr: La zone commune où se trouvent tous les permanents.
    ja: すべてのパーマネントが置かれる、全員で共有する領域。

command:
  kind: Zone
  core: true
  rules: [408]
  en:
    - {text: command, evidence: glossary 2026-08-07}
    - {text: command zone, evidence: rule 103.2c}
  fr: [{text: zone de commandement, evidence: rule 408}]
  ja:
    - {text: 統率領域, reading: とうそつりょういき, evidence: glossary 2026-01-16}
    - {text: 統率, reading: とうそつ, evidence: glossary 2026-01-16}
  definition:
    en: The shared zone for special objects, such as commanders and emblems, that act on the game without being permanents there.
    fr: La zone commune d'objets spéciaux, tels que commandants et emblèmes, qui agissent sur la partie sans y être des permanents.
    ja: 統率者や紋章など、パーマネントとしてではなくゲームに関わる特別なオブジェクトを置く共有の領域。

exile:
  kind: Zone
  core: true
  rules: [406]
  en:
    - {text: exile, evidence: glossary 2026-08-07}
    - {text: exile zone, evidence: rule 113.6k}
    - {text: removed-from-the-game zone, status: outdated, evidence: glossary 2026-08-07}
  fr:
    - {text: exil, evidence: rule 406}
    - {text: zone d'exil, evidence: wiki}
  ja:
    - {text: 追放, reading: ついほう, evidence: glossary 2026-01-16}
    - {text: 追放領域, reading: ついほうりょういき, evidence: wiki}
    - {text: ゲーム外領域, reading: げーむがいりょういき, status: outdated, evidence: glossary 2026-01-16}
  definition:
    en: The shared zone for objects that are put out of the way, for a time or for good.
    fr: La zone commune des objets mis à l'écart, pour un temps ou pour de bon.
    ja: オブジェクトを一時的に、または恒久的に脇へ置いておく共有の領域。

graveyard:
  kind: Zone
  core: true
  rules: [404]
  en: [{text: graveyard, evidence: glossary 2026-08-07}]
  fr:
    - {text: cimetière, evidence: rule 404}
    - {text: défausse, status: forbidden, evidence: model}
  ja:
    - {text: 墓地, reading: ぼち, evidence: glossary 2026-01-16}
    - {text: 墓場, reading: はかば, status: forbidden, evidence: model}
  definition:
    en: Each player's face-up pile of cards that were used up, destroyed, sacrificed or discarded.
    fr: Le tas face visible où chaque joueur met ses cartes utilisées, détruites, sacrifiées ou défaussées.
    ja: 使い終えたカードや、破壊された、生け贄に捧げられた、捨てられたカードを表向きで置く、プレイヤーごとの領域。

hand:
  kind: Zone
  core: true
  rules: [402]
  en: [{text: hand, evidence: glossary 2026-08-07}]
  fr: [{text: main, evidence: rule 402}]
  ja: [{text: 手札, reading: てふだ, evidence: glossary 2026-01-16}]
  definition:
    en: The cards that a player has drawn and keeps hidden from the others until they are used.
    fr: Les cartes qu'un joueur a piochées et qu'il garde cachées aux autres jusqu'à leur utilisation.
    ja: プレイヤーが引いたカードを、使うまで他のプレイヤーに見せずに持っておく領域。

library:
  kind: Zone
  core: true
  rules: [401]
  en: [{text: library, evidence: glossary 2026-08-07}]
  fr: [{text: bibliothèque, evidence: rule 401}]
  ja: [{text: ライブラリー, reading: らいぶらりー, evidence: glossary 2026-01-16}]
  definition:
    en: The face-down pile, one for each player, that starts as their deck and that they draw from.
    fr: Le tas face cachée, propre à chaque joueur, que forme son deck et dans lequel il pioche.
    ja: 各プレイヤーのデッキからなる裏向きの山で、カードはここから引く。

stack:
  kind: Zone
  core: true
  rules: [405]
  en: [{text: stack, evidence: glossary 2026-08-07}]
  fr: [{text: pile, evidence: rule 405}]
  ja: [{text: スタック, reading: すたっく, evidence: glossary 2026-01-16}]
  definition:
    en: The shared zone where spells and abilities wait, the newest resolving first.
    fr: La zone commune où sorts et capacités attendent, le plus récent se résolvant en premier.
    ja: 呪文や能力が待機する共有の領域で、後から置かれたものが先に解決される。
