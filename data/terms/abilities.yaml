# The kinds of ability.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

activated-ability:
  kind: AbilityKind
  core: true
  rules: [113.3b, 602]
  en: [{text: activated ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité activée, evidence: card Stifle}]
  ja: [{text: 起動型能力, reading: きどうがたのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: An ability that a player chooses to use by paying the cost written before its colon.
    fr: Une capacité qu'un joueur choisit d'utiliser en payant le coût écrit avant les deux-points.
    ja: コロンの前に書かれたコストを支払い、プレイヤーが使うことを選ぶ能力。

chaos-ability:
  kind: AbilityKind
  rules: [311.7]
  en: [{text: chaos ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité de chaos, evidence: model}]
  ja: [{text: カオス能力, reading: かおすのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: The ability of a plane that triggers when chaos ensues.
    fr: La capacité d'un plan qui se déclenche quand le chaos s'ensuit.
    ja: カオスが起こったときに誘発する、次元の能力。

characteristic-defining-ability:
  kind: AbilityKind
  core: true
  rules: [604.3]
  en: [{text: characteristic-defining ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité de définition de caractéristique, evidence: model}]
  ja: [{text: 特性定義能力, reading: とくせいていぎのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: A static ability that sets a characteristic of its own object, such as color or power, in every zone.
    fr: Une capacité statique qui fixe, dans toutes les zones, une caractéristique de son propre objet, comme sa couleur ou sa force.
    ja: 色やパワーなど、そのオブジェクト自身の特性をどの領域でも定める常在型能力。

delayed-triggered-ability:
  kind: AbilityKind
  core: true
  rules: [603.7]
  en: [{text: delayed triggered ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité déclenchée retardée, evidence: "rule 404.1, before 2009"}]
  ja: [{text: 遅延誘発型能力, reading: ちえんゆうはつがたのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: A triggered ability that an effect sets up now to go off later.
    fr: Une capacité déclenchée qu'un effet met en place pour qu'elle se déclenche plus tard.
    ja: 効果によって作られ、後になって誘発する誘発型能力。

evasion-ability:
  kind: AbilityKind
  core: true
  rules: [509.1b]
  en: [{text: evasion ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité d'évasion, evidence: wiki}]
  ja: [{text: 回避能力, reading: かいひのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: An ability, such as flying, that makes an attacking creature harder to block.
    fr: Une capacité, telle que le vol, qui rend une créature attaquante plus difficile à bloquer.
    ja: 飛行のように、攻撃クリーチャーをブロックされにくくする能力。

keyword-ability:
  kind: AbilityKind
  core: true
  rules: [702.1]
  en: [{text: keyword ability, evidence: glossary 2026-08-07}]
  fr:
    - {text: capacité à mot-clé, evidence: wiki}
    - {text: capacité mot-clé, evidence: "rule 702, 2011-02-04"}
  ja: [{text: キーワード能力, reading: きーわーどのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: A word or short phrase on a card that stands for one or more abilities defined in the rules.
    fr: Un mot ou une courte expression qui, sur une carte, tient lieu d'une ou plusieurs capacités définies dans les règles.
    ja: ルールで定義された１つ以上の能力を、カード上で短い語句で表したもの。

linked-ability:
  kind: AbilityKind
  core: true
  rules: [607]
  en:
    - {text: linked ability, evidence: glossary 2026-08-07}
    - {text: linked abilities, evidence: glossary 2026-08-07}
  fr: [{text: capacité liée, evidence: rule 607}]
  ja: [{text: 関連した能力, reading: かんれんしたのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: One of two abilities of an object, where the second refers only to what the first did.
    fr: L'une de deux capacités d'un objet, dont la seconde ne se réfère qu'à ce qu'a fait la première.
    ja: 同じオブジェクトが持つ、一方が他方の行ったことだけを参照する２つの能力。

loyalty-ability:
  kind: AbilityKind
  core: true
  rules: [113.5, 606]
  en: [{text: loyalty ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité de loyauté, evidence: rule 606}]
  ja: [{text: 忠誠度能力, reading: ちゅうせいどのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: An activated ability paid for by adding or removing loyalty counters. It is used only as a sorcery, and only one a turn for each permanent.
    fr: Une capacité activée payée en ajoutant ou en retirant des marqueurs « loyauté ». Elle ne s'utilise que comme un rituel, à raison d'une par tour et par permanent.
    ja: 忠誠カウンターを加えるか取り除いて支払う起動型能力。ソーサリーとしてのみ、パーマネント１つにつき各ターン１回だけ使える。

mana-ability:
  kind: AbilityKind
  core: true
  rules: [113.4, 605]
  en: [{text: mana ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité de mana, evidence: rule 605}]
  ja: [{text: マナ能力, reading: まなのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: An activated or triggered ability that makes mana and, under set conditions, resolves at once without the stack.
    fr: Une capacité activée ou déclenchée qui produit du mana et, sous certaines conditions, se résout aussitôt sans passer par la pile.
    ja: マナを生み出す起動型能力や誘発型能力のうち、所定の条件を満たし、スタックを使わずに直ちに解決されるもの。

reflexive-triggered-ability:
  kind: AbilityKind
  core: true
  rules: [603.12]
  en: [{text: reflexive triggered ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité déclenchée réflexive, evidence: model}]
  ja: [{text: 再帰誘発型能力, reading: さいきゆうはつがたのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: A triggered ability that a resolving spell or ability sets up, and that goes off from something done in that same resolution.
    fr: Une capacité déclenchée mise en place par un sort ou une capacité qui se résout, et que déclenche une action de cette même résolution.
    ja: 解決中の呪文や能力が作り、その同じ解決中に行われたことで誘発する誘発型能力。

room-ability:
  kind: AbilityKind
  rules: [309]
  en: [{text: room ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité de pièce, evidence: model}]
  ja: [{text: 部屋能力, reading: へやのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: The triggered ability of a dungeon's room, which goes off when you get there.
    fr: La capacité déclenchée d'une pièce de donjon, qui agit quand vous y parvenez.
    ja: ダンジョンの部屋が持つ誘発型能力。あなたがそこに到着したときに働く。

spell-ability:
  kind: AbilityKind
  core: true
  rules: [113.3a]
  en: [{text: spell ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité de sort, evidence: model}]
  ja: [{text: 呪文能力, reading: じゅもんのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: An instruction that an instant or sorcery carries out as it resolves.
    fr: Une instruction qu'un éphémère ou un rituel exécute en se résolvant.
    ja: インスタントやソーサリーが解決時に実行する指示。

static-ability:
  kind: AbilityKind
  core: true
  rules: [113.3d, 604]
  en: [{text: static ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité statique, evidence: rule 604}]
  ja: [{text: 常在型能力, reading: じょうざいがたのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: An ability that applies without pause, and without the stack, while its object is in the right zone.
    fr: Une capacité qui s'applique en continu, sans passer par la pile, tant que son objet est dans la bonne zone.
    ja: オブジェクトが所定の領域にある間、スタックを使わずに働き続ける能力。

triggered-ability:
  kind: AbilityKind
  core: true
  rules: [113.3c, 603]
  en: [{text: triggered ability, evidence: glossary 2026-08-07}]
  fr: [{text: capacité déclenchée, evidence: card Panharmonicon}]
  ja: [{text: 誘発型能力, reading: ゆうはつがたのうりょく, evidence: glossary 2026-01-16}]
  definition:
    en: An ability that triggers by itself when the event that it waits for happens.
    fr: Une capacité qui se déclenche d'elle-même quand survient l'événement qu'elle attend.
    ja: 決められたイベントが起きると自動的に誘発する能力。
