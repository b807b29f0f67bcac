# The formats for which card files give legality. Commander and Brawl are in variants.yaml.
# Labels are model-labelled. Definitions are model-written and unofficial.

alchemy:
  kind: Variant
  name_only: true
  en: [{text: Alchemy, evidence: model}]
  fr: [{text: Alchemy, evidence: model}]
  ja: [{text: アルケミー, reading: あるけみー, evidence: model}]
  definition:
    en: A rotating format on MTG Arena that includes digital-only and rebalanced cards.
    fr: Un format à rotation de MTG Arena, qui comprend des cartes uniquement numériques et des cartes rééquilibrées.
    ja: デジタル専用カードや再調整されたカードを含む、MTGアリーナのローテーションのあるフォーマット。

duel-commander:
  kind: Variant
  name_only: true
  en: [{text: Duel Commander, evidence: model}]
  fr: [{text: Duel Commander, evidence: model}]
  ja: [{text: デュエルコマンダー, reading: でゅえるこまんだー, evidence: model}]
  definition:
    en: A community format for two players, each with a commander. It has its own list of banned cards.
    fr: Un format communautaire pour deux joueurs, chacun avec un commandant. Il a sa propre liste de cartes bannies.
    ja: ２人のプレイヤーがそれぞれ統率者を使う非公式フォーマット。独自の禁止カードのリストを持つ。

explorer-format:
  kind: Variant
  name_only: true
  en: [{text: Explorer, evidence: model}]
  fr: [{text: Explorer, evidence: model}]
  ja: [{text: エクスプローラー, reading: えくすぷろーらー, evidence: model}]
  definition:
    en: A former format on MTG Arena, made of the Pioneer cards available there.
    fr: Un ancien format de MTG Arena, composé des cartes du Pioneer qui y étaient disponibles.
    ja: MTGアリーナに実装済みのパイオニアのカードを使っていた、かつてのフォーマット。

future-standard:
  kind: Variant
  name_only: true
  en: [{text: Future Standard, evidence: model}]
  fr: [{text: Standard à venir, evidence: model}]
  ja: [{text: 次期スタンダード, reading: じきすたんだーど, evidence: model}]
  definition:
    en: The cards expected to be legal in Standard once upcoming sets are released.
    fr: Les cartes qui devraient être légales en Standard après la sortie des prochaines extensions.
    ja: 今後のセットの発売後にスタンダードで使用できる見込みのカードの範囲。

gladiator:
  kind: Variant
  name_only: true
  en: [{text: Gladiator, evidence: model}]
  fr: [{text: Gladiator, evidence: model}]
  ja: [{text: グラディエーター, reading: ぐらでぃえーたー, evidence: model}]
  definition:
    en: A community format on MTG Arena, with 100-card singleton decks and no commander.
    fr: Un format communautaire de MTG Arena, avec des decks de 100 cartes en un seul exemplaire et sans commandant.
    ja: 統率者なしで、同名カード１枚までの100枚デッキを使う、MTGアリーナの非公式フォーマット。

historic-format:
  kind: Variant
  name_only: true
  en: [{text: Historic, evidence: model}]
  fr: [{text: Historique, evidence: model}]
  ja: [{text: ヒストリック, reading: ひすとりっく, evidence: model}]
  definition:
    en: A non-rotating format on MTG Arena that includes digital-only cards and has a banned list.
    fr: Un format sans rotation de MTG Arena, qui comprend des cartes uniquement numériques et a une liste de cartes bannies.
    ja: デジタル専用カードを含み、禁止リストを持つ、MTGアリーナのローテーションのないフォーマット。

legacy:
  kind: Variant
  name_only: true
  en: [{text: Legacy, evidence: model}]
  fr: [{text: Legacy, evidence: model}]
  ja: [{text: レガシー, reading: れがしー, evidence: model}]
  definition:
    en: A format that allows cards from the game's whole history, except those on its banned list.
    fr: Un format qui autorise les cartes de toute l'histoire du jeu, sauf celles de sa liste de cartes bannies.
    ja: 禁止カードを除き、歴代のカードを使用できるフォーマット。

modern:
  kind: Variant
  name_only: true
  en: [{text: Modern, evidence: model}]
  fr: [{text: Modern, evidence: model}]
  ja: [{text: モダン, reading: もだん, evidence: model}]
  definition:
    en: A non-rotating format whose cards start with Eighth Edition, released in 2003.
    fr: Un format sans rotation dont les cartes commencent à la Huitième édition, parue en 2003.
    ja: 2003年の第８版以降のカードを使う、ローテーションのないフォーマット。

oathbreaker:
  kind: Variant
  name_only: true
  en: [{text: Oathbreaker, evidence: model}]
  fr: [{text: Oathbreaker, evidence: model}]
  ja: [{text: オースブレイカー, reading: おーすぶれいかー, evidence: model}]
  definition:
    en: A multiplayer format whose 60-card deck is led by a planeswalker and one instant or sorcery.
    fr: Un format multijoueur dont le deck de 60 cartes est mené par un planeswalker et un éphémère ou un rituel.
    ja: プレインズウォーカー１枚と、インスタントかソーサリー１枚を軸にしたカード60枚のデッキを使う多人数戦フォーマット。

old-school:
  kind: Variant
  name_only: true
  en: [{text: Old School, evidence: model}]
  fr: [{text: Old School, evidence: model}]
  ja: [{text: オールドスクール, reading: おーるどすくーる, evidence: model}]
  definition:
    en: A community format limited to the cards of 1993 and 1994.
    fr: Un format communautaire limité aux cartes de 1993 et 1994.
    ja: 1993年と1994年のカードだけを使う非公式フォーマット。

pauper:
  kind: Variant
  name_only: true
  en: [{text: Pauper, evidence: model}]
  fr: [{text: Pauper, evidence: model}]
  ja: [{text: パウパー, reading: ぱうぱー, evidence: model}]
  definition:
    en: A format that allows only cards released at least once as commons.
    fr: Un format qui n'autorise que les cartes parues au moins une fois comme cartes courantes.
    ja: コモンとして収録されたことのあるカードだけを使用できるフォーマット。

pauper-commander:
  kind: Variant
  name_only: true
  en: [{text: Pauper Commander, evidence: model}]
  fr: [{text: Pauper Commander, evidence: model}]
  ja: [{text: パウパー統率者戦, reading: ぱうぱーとうそつしゃせん, evidence: model}]
  definition:
    en: A community format with a deck of common cards, whose commander is an uncommon creature.
    fr: Un format communautaire avec un deck de cartes courantes, dont le commandant est une créature inhabituelle.
    ja: アンコモンのクリーチャーを統率者とし、コモンのカードでデッキを組む非公式フォーマット。

penny-dreadful:
  kind: Variant
  name_only: true
  en: [{text: Penny Dreadful, evidence: model}]
  fr: [{text: Penny Dreadful, evidence: model}]
  ja: [{text: ペニー・ドレッドフル, reading: ぺにーどれっどふる, evidence: model}]
  definition:
    en: A community format on Magic Online that allows only the cheapest cards.
    fr: Un format communautaire de Magic Online qui n'autorise que les cartes les moins chères.
    ja: 最も安価なカードだけを使用できる、Magic Onlineの非公式フォーマット。

pioneer:
  kind: Variant
  name_only: true
  en: [{text: Pioneer, evidence: model}]
  fr: [{text: Pioneer, evidence: model}]
  ja: [{text: パイオニア, reading: ぱいおにあ, evidence: model}]
  definition:
    en: A non-rotating format whose cards start with Return to Ravnica, released in 2012.
    fr: Un format sans rotation dont les cartes commencent à Retour sur Ravnica, parue en 2012.
    ja: 2012年の『ラヴニカへの回帰』以降のカードを使う、ローテーションのないフォーマット。

predh:
  kind: Variant
  name_only: true
  en: [{text: PreDH, evidence: model}]
  fr: [{text: PreDH, evidence: model}]
  ja: [{text: PreDH, reading: ぷれでぃーえいち, evidence: model}]
  definition:
    en: A community format with a commander, limited to cards older than the first decks sold for that style of game, in 2011.
    fr: Un format communautaire avec un commandant, limité aux cartes antérieures aux premiers decks vendus pour ce style de partie, en 2011.
    ja: この形式のゲーム向けに2011年に発売された最初のデッキより前のカードだけを使う、統率者のいる非公式フォーマット。

premodern:
  kind: Variant
  name_only: true
  en: [{text: Premodern, evidence: model}]
  fr: [{text: Premodern, evidence: model}]
  ja: [{text: プレモダン, reading: ぷれもだん, evidence: model}]
  definition:
    en: A community format limited to the sets from Fourth Edition (1995) to Scourge (2003).
    fr: Un format communautaire limité aux extensions de la Quatrième édition (1995) à Fléau (2003).
    ja: 第４版（1995年）から『スカージ』（2003年）までのセットを使う非公式フォーマット。

standard:
  kind: Variant
  name_only: true
  en: [{text: Standard, evidence: model}]
  fr: [{text: Standard, evidence: model}]
  ja: [{text: スタンダード, reading: すたんだーど, evidence: model}]
  definition:
    en: A format of recent sets, from which the oldest rotate out at regular intervals.
    fr: Un format composé des extensions récentes, dont les plus anciennes sortent à intervalles réguliers.
    ja: 最近のセットを使い、古いセットが定期的にローテーションで外れるフォーマット。

standard-brawl:
  kind: Variant
  name_only: true
  en: [{text: Standard Brawl, evidence: model}]
  fr: [{text: Brawl Standard, evidence: model}]
  ja: [{text: スタンダード・ブロール, reading: すたんだーどぶろーる, evidence: model}]
  definition:
    en: Brawl with 60-card decks made of Standard cards.
    fr: Le Brawl avec des decks de 60 cartes, composés de cartes du Standard.
    ja: スタンダードのカードによる60枚デッキで行うブロール。

timeless:
  kind: Variant
  name_only: true
  en: [{text: Timeless, evidence: model}]
  fr: [{text: Intemporel, evidence: model}]
  ja: [{text: タイムレス, reading: たいむれす, evidence: model}]
  definition:
    en: A format that allows every card on MTG Arena, and restricts a few to one per deck.
    fr: Un format qui autorise toutes les cartes de MTG Arena, et en restreint quelques-unes à un exemplaire par deck.
    ja: MTGアリーナのすべてのカードを使用でき、一部がデッキあたり１枚に制限されるフォーマット。

vintage:
  kind: Variant
  name_only: true
  en: [{text: Vintage, evidence: model}]
  fr: [{text: Vintage, evidence: model}]
  ja: [{text: ヴィンテージ, reading: ゔぃんてーじ, evidence: model}]
  definition:
    en: A format that allows almost every card, and restricts the strongest to one per deck.
    fr: Un format qui autorise presque toutes les cartes, et restreint les plus puissantes à un exemplaire par deck.
    ja: ほぼすべてのカードを使用でき、特に強力なものがデッキあたり１枚に制限されるフォーマット。
