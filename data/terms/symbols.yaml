# Symbols and icons.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

chaos-symbol:
  kind: Symbol
  rules: [107.12]
  en: [{text: chaos symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole de chaos, evidence: model}]
  ja: [{text: カオス・シンボル, reading: かおすしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: The result on the planar die that makes chaos ensue.
    fr: Le résultat du dé planaire qui fait que le chaos s'ensuit.
    ja: カオスを起こす、次元ダイスの目。

energy-symbol:
  kind: Symbol
  rules: [107.14]
  en: [{text: energy symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole d'énergie, evidence: model}]
  ja: [{text: エネルギー・シンボル, reading: えねるぎーしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: "{E}, which stands for an energy counter that a player gets or spends."
    fr: "{E}, qui représente un marqueur « énergie » qu'un joueur obtient ou dépense."
    ja: プレイヤーが得たり使ったりするエネルギー・カウンターを表す{E}。

expansion-symbol:
  kind: Symbol
  rules: [206]
  en: [{text: expansion symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole d'extension, evidence: rule 206}]
  ja: [{text: エキスパンション・シンボル, reading: えきすぱんしょんしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: The icon at the right of the type line that shows a card's set and usually its rarity.
    fr: L'icône à droite de la ligne de type, qui indique l'extension d'une carte et en général sa rareté.
    ja: タイプ行の右にあり、カードのセットと、通常は希少度も示す印。

hybrid-mana-symbol:
  kind: Symbol
  rules: [107.4]
  en: [{text: hybrid mana symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole de mana hybride, evidence: model}]
  ja: [{text: 混成マナ・シンボル, reading: こんせいまなしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: A split symbol, such as {W/U}, for which you pay either half.
    fr: Un symbole partagé, comme {W/U}, dont vous payez l'une ou l'autre moitié.
    ja: "{W/U}など、どちらか半分を支払えばよいシンボル。"

hybrid-phyrexian-mana-symbol:
  kind: Symbol
  rules: [107.4]
  en: [{text: hybrid Phyrexian mana symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole de mana phyrexian hybride, evidence: model}]
  ja: [{text: 混成ファイレクシア・マナ・シンボル, reading: こんせいふぁいれくしあまなしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: A symbol, such as {G/U/P}, that you pay with mana of either color or with 2 life.
    fr: Un symbole, comme {G/U/P}, que vous payez avec du mana de l'une ou l'autre couleur ou avec 2 points de vie.
    ja: "{G/U/P}など、どちらかの色のマナか2点のライフで支払うシンボル。"

level-symbol:
  kind: Symbol
  rules: [107.8, 711]
  en: [{text: level symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole de niveau, evidence: model}]
  ja: [{text: Lvシンボル, reading: れべるしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: On a leveler card, the label that says how many level counters switch on a band of text.
    fr: Sur une carte à niveaux, le repère qui dit combien de marqueurs « niveau » mettent en service une bande de texte.
    ja: Lv系カードで、各段の文章が有効になるLvカウンターの数を示す表示。

mana-symbol:
  kind: Symbol
  rules: [107.4]
  en: [{text: mana symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole de mana, evidence: card Light from Within}]
  ja: [{text: マナ・シンボル, reading: まなしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: A sign, such as {G} or {2}, for mana that is made or owed.
    fr: Un signe, comme {G} ou {2}, pour du mana produit ou dû.
    ja: "{G}や{2}など、出るマナや必要な量を表す記号。"

monocolored-hybrid-mana-symbol:
  kind: Symbol
  rules: [107.4e]
  en: [{text: monocolored hybrid mana symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole de mana hybride monochrome, evidence: model}]
  ja: [{text: 単色混成マナ・シンボル, reading: たんしょくこんせいまなしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: A symbol such as {2/B}, which you pay with either {B} or {2}.
    fr: Un symbole comme {2/B}, que vous payez avec {B} ou avec {2}.
    ja: "{2/B}のように、{B}か{2}のどちらかで支払うシンボル。"

pawprint-symbol:
  kind: Symbol
  rules: [700.2i]
  en: [{text: pawprint symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole d'empreinte de patte, evidence: model}]
  ja: [{text: 獣痕シンボル, reading: じゅうこんしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: A sign that shows how much of a spell's allowance each of its modes uses.
    fr: Un signe qui indique quelle part du budget d'un sort chacun de ses modes consomme.
    ja: 呪文の各モードが、選べる枠をどれだけ使うかを示す記号。

phyrexian-mana-symbol:
  kind: Symbol
  rules: [107.4]
  en: [{text: Phyrexian mana symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole de mana phyrexian, evidence: model}]
  ja: [{text: ファイレクシア・マナ・シンボル, reading: ふぁいれくしあまなしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: A symbol, such as {R/P}, that you pay with mana of its color or with 2 life.
    fr: Un symbole, comme {R/P}, que vous payez avec du mana de sa couleur ou avec 2 points de vie.
    ja: "{R/P}など、その色のマナか2点のライフで支払うシンボル。"

phyrexian-symbol:
  kind: Symbol
  rules: [107.4g]
  en: [{text: Phyrexian symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole phyrexian, evidence: model}]
  ja: [{text: ファイレクシア・シンボル, reading: ふぁいれくしあしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: A sign in rules text that stands for any Phyrexian mana symbol.
    fr: Un signe du texte de règles qui représente n'importe quel symbole de mana phyrexian.
    ja: ルール・テキストで、任意のファイレクシア・マナ・シンボルを表す記号。

planeswalker-symbol:
  kind: Symbol
  rules: [107.11]
  en: [{text: planeswalker symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole de planeswalker, evidence: model}]
  ja: [{text: プレインズウォーカー・シンボル, reading: ぷれいんずうぉーかーしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: The result on the planar die that sends the game to the next plane.
    fr: Le résultat du dé planaire qui envoie la partie vers le plan suivant.
    ja: ゲームを次の次元へ移す、次元ダイスの目。

snow-mana-symbol:
  kind: Symbol
  rules: [107.4h]
  en: [{text: snow mana symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole de mana neigeux, evidence: model}]
  ja: [{text: 氷雪マナ・シンボル, reading: ひょうせつまなしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: "{S}, which you pay with mana that came from a snow source."
    fr: "{S}, que vous payez avec du mana venu d'une source neigeuse."
    ja: 氷雪である発生源から出たマナで支払う{S}。

tap-symbol:
  kind: Symbol
  rules: [107.5]
  en: [{text: tap symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole d'engagement, evidence: model}]
  ja: [{text: タップ・シンボル, reading: たっぷしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: "{T}, a cost that you pay by tapping the permanent itself."
    fr: "{T}, un coût que vous payez en engageant le permanent lui-même."
    ja: そのパーマネント自身をタップして支払うコストである{T}。

ticket-symbol:
  kind: Symbol
  rules: [107.17]
  en: [{text: ticket symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole de ticket, evidence: model}]
  ja: [{text: チケット・シンボル, reading: ちけっとしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: "{TK}, which stands for the ticket counters that buy stickers."
    fr: "{TK}, qui représente les marqueurs « ticket » servant à acheter des stickers."
    ja: ステッカーの代金となるチケット・カウンターを表す{TK}。

tombstone-icon:
  kind: Symbol
  rules: [107.9]
  en: [{text: tombstone icon, evidence: glossary 2026-08-07}]
  fr: [{text: icône de pierre tombale, evidence: model}]
  ja: [{text: 墓石アイコン, reading: ぼせきあいこん, evidence: glossary 2026-01-16}]
  definition:
    en: A mark on some Odyssey-era cards, as a reminder that they work from the graveyard.
    fr: Une marque sur certaines cartes de l'époque d'Odyssée, qui rappelle qu'elles agissent depuis le cimetière.
    ja: オデッセイ期の一部のカードにある、墓地で働くことを知らせる印。

type-icon:
  kind: Symbol
  rules: [107.10]
  en: [{text: type icon, evidence: glossary 2026-08-07}]
  fr: [{text: icône de type, evidence: model}]
  ja: [{text: タイプ・アイコン, reading: たいぷあいこん, evidence: glossary 2026-01-16}]
  definition:
    en: A decorative corner mark that shows the card type on some Future Sight printings.
    fr: Une marque d'angle décorative qui indique le type de carte sur certaines impressions de Vision de l'avenir.
    ja: 『未来予知』の一部で、隅にカード・タイプを示す飾りの印。

untap-symbol:
  kind: Symbol
  rules: [107.6]
  en: [{text: untap symbol, evidence: glossary 2026-08-07}]
  fr: [{text: symbole de dégagement, evidence: card Silkbind Faerie}]
  ja: [{text: アンタップ・シンボル, reading: あんたっぷしんぼる, evidence: glossary 2026-01-16}]
  definition:
    en: "{Q}, a cost that you pay by untapping the permanent itself."
    fr: "{Q}, un coût que vous payez en dégageant le permanent lui-même."
    ja: そのパーマネント自身をアンタップして支払うコストである{Q}。
