# Predefined tokens, and the kinds of counter that have rules.
# Definitions are model-written and unofficial. Rule numbers are those of 2026-08-07.

blood-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Blood token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Sang, evidence: card Gluttonous Guest}]
  ja: [{text: 血・トークン, reading: ちとーくん, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact that draws you a card if you pay {1} and {T}, discard a card and sacrifice it.
    fr: Un artefact qui vous fait piocher une carte si vous payez {1} et {T}, vous défaussez d'une carte et le sacrifiez.
    ja: "{1}と{T}を支払い、カードを捨てて生け贄に捧げると、カードを１枚引けるアーティファクト。"

clue-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Clue token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Indice, evidence: card Cunning Maneuver}]
  ja: [{text: 手掛かり・トークン, reading: てがかりとーくん, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact that you sacrifice, with {2}, to draw a card.
    fr: Un artefact que vous sacrifiez, avec {2}, pour piocher une carte.
    ja: "{2}で生け贄に捧げると、カードを１枚引けるアーティファクト。"

finality-counter:
  kind: CounterKind
  rules: [122.1h]
  en: [{text: finality counter, evidence: glossary 2026-08-07}]
  fr: [{text: marqueur fatalité, evidence: card Meathook Massacre II}]
  ja: [{text: 最終カウンター, reading: さいしゅうかうんたー, evidence: glossary 2026-01-16}]
  definition:
    en: A counter that sends its permanent into exile if it would go to a graveyard.
    fr: Un marqueur qui envoie son permanent en exil s'il devait aller dans un cimetière.
    ja: 置かれたパーマネントが墓地に行くなら、行き先を追放に変えるカウンター。

food-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Food token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Nourriture, evidence: card Gilded Goose}]
  ja: [{text: 食物・トークン, reading: しょくもつとーくん, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact that you sacrifice, with {2} and {T}, to gain 3 life.
    fr: Un artefact que vous sacrifiez, avec {2} et {T}, pour gagner 3 points de vie.
    ja: "{2}と{T}で生け贄に捧げると、3点のライフを得るアーティファクト。"

gold-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Gold token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Or, evidence: card Curse of Opulence}]
  ja: [{text: 金・トークン, reading: きんとーくん, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact that you sacrifice, even if it is tapped, for a mana of any color.
    fr: Un artefact que vous sacrifiez, même engagé, pour un mana de n'importe quelle couleur.
    ja: タップ状態でも、生け贄に捧げて好きな色のマナ１点を出せるアーティファクト。

hone-counter:
  kind: CounterKind
  rules: [122]
  en: [{text: hone counter, evidence: glossary 2026-08-07}]
  fr: [{text: marqueur perfectionnement, evidence: "card Uvilda, Dean of Perfection // Nassari, Dean of Expression"}]
  ja: [{text: 研磨カウンター, reading: けんまかうんたー, evidence: model}]
  definition:
    en: A counter that makes an Equipment grant a further +1/+0.
    fr: Un marqueur qui fait qu'un équipement donne +1/+0 de plus.
    ja: 装備品が与える修整を+1/+0増やすカウンター。

incubator-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Incubator token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Incubateur, evidence: card Progenitor Exarch}]
  ja: [{text: 培養器・トークン, reading: ばいようきとーくん, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact that transforms, for {2}, into a 0/0 Phyrexian artifact creature, keeping its counters.
    fr: Un artefact qui se transforme, pour {2}, en créature-artefact 0/0 Phyrexian, en gardant ses marqueurs.
    ja: "{2}で、カウンターを残したまま0/0のファイレクシアン・アーティファクト・クリーチャーに変身するアーティファクト。"

junk-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Junk token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Bric-à-brac, evidence: card Thrill-Kill Disciple}]
  ja: [{text: ジャンク・トークン, reading: じゃんくとーくん, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact that you tap and sacrifice, as a sorcery, to exile your library's top card, which you may play that turn.
    fr: Un artefact que vous engagez et sacrifiez, comme un rituel, pour exiler la carte du dessus de votre bibliothèque, que vous pouvez jouer pendant le même tour.
    ja: ソーサリーとしてタップして生け贄に捧げると、ライブラリーの一番上のカードを追放し、そのターン中プレイできるアーティファクト。

keyword-counter:
  kind: CounterKind
  rules: [122]
  en: [{text: keyword counter, evidence: glossary 2026-08-07}]
  fr: [{text: marqueur mot-clé, evidence: model}]
  ja: [{text: キーワード・カウンター, reading: きーわーどかうんたー, evidence: glossary 2026-01-16}]
  definition:
    en: A counter, such as a flying counter, that grants the ability it is named after.
    fr: Un marqueur, comme un marqueur « vol », qui confère la capacité dont il porte le nom.
    ja: 飛行カウンターなど、その名の能力を与えるカウンター。

lander-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Lander token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Atterrisseur, evidence: model}]
  ja: [{text: 着陸船・トークン, reading: ちゃくりくせんとーくん, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact that you sacrifice, with {2} and {T}, to fetch a basic land from your library onto the battlefield tapped.
    fr: Un artefact que vous sacrifiez, avec {2} et {T}, pour mettre sur le champ de bataille, engagé, un terrain de base de votre bibliothèque.
    ja: "{2}と{T}で生け贄に捧げると、ライブラリーから基本土地をタップ状態で戦場に出せるアーティファクト。"

loyalty-counter:
  kind: CounterKind
  rules: [122.1e]
  en: [{text: loyalty counter, evidence: rule 122.1e}]
  fr: [{text: marqueur loyauté, evidence: card Settle the Score}]
  ja: [{text: 忠誠カウンター, reading: ちゅうせいかうんたー, evidence: card Settle the Score}]
  definition:
    en: A counter that tracks what a planeswalker has left; with none, it goes to the graveyard.
    fr: Un marqueur qui mesure ce qui reste à un planeswalker ; s'il n'en a plus, il va au cimetière.
    ja: プレインズウォーカーの余力を表すカウンター。なくなると墓地に置かれる。

poison-counter:
  kind: CounterKind
  rules: [122, 704.5c]
  en: [{text: poison counter, evidence: glossary 2026-08-07}]
  fr: [{text: marqueur poison, evidence: card Phyrexian Vatmother}]
  ja: [{text: 毒カウンター, reading: どくかうんたー, evidence: glossary 2026-01-16}]
  definition:
    en: A counter on a player, who normally loses on having ten.
    fr: Un marqueur sur un joueur, qui perd normalement dès qu'il en a dix.
    ja: プレイヤーが得るカウンター。通常、10個になると敗北する。

powerstone-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Powerstone token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Lithoforce, evidence: "card Ashnod, Flesh Mechanist"}]
  ja: [{text: パワーストーン・トークン, reading: ぱわーすとーんとーくん, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact that taps for {C}, usable for anything but spells that are not artifacts.
    fr: Un artefact qu'on engage pour {C}, utilisable pour tout sauf les sorts qui ne sont pas des artefacts.
    ja: タップして{C}を出すアーティファクト。アーティファクト以外の呪文には使えない。

rad-counter:
  kind: CounterKind
  rules: [122, 728]
  en: [{text: rad counter, evidence: glossary 2026-08-07}]
  fr: [{text: marqueur radiation, evidence: card Contaminated Drink}]
  ja: [{text: RADカウンター, reading: らっどかうんたー, evidence: glossary 2026-01-16}]
  definition:
    en: A counter on a player. As your precombat main phase begins, you mill a card for each that you have. Every nonland card among them takes away 1 life and a counter.
    fr: Un marqueur sur un joueur. Quand votre première phase principale commence, vous meulez une carte pour chacun de ceux que vous avez. Chaque carte non-terrain parmi elles vous ôte 1 point de vie et un marqueur.
    ja: プレイヤーが得るカウンター。あなたの戦闘前メイン・フェイズが始まると、この個数だけカードを切削する。その中の土地でないカード１枚ごとに、ライフ1点とカウンター１個が減る。

role-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Role token, evidence: rule 111.10j}]
  fr: [{text: jeton de rôle, evidence: card Charming Scoundrel}]
  ja: [{text: 役割・トークン, reading: やくわりとーくん, evidence: card Charming Scoundrel}]
  definition:
    en: A ready-made Aura for a creature, whose name fixes what it does.
    fr: Une aura toute faite pour une créature, dont le nom fixe ce qu'elle fait.
    ja: クリーチャー用の定義済みのオーラ。名前によって働きが決まる。

shard-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Shard token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Éclat, evidence: card Niko Aris}]
  ja: [{text: 破片・トークン, reading: はへんとーくん, evidence: glossary 2026-01-16}]
  definition:
    en: An enchantment that you sacrifice, with {2}, to scry 1 and then draw a card.
    fr: Un enchantement que vous sacrifiez, avec {2}, pour appliquer regard 1 puis piocher une carte.
    ja: "{2}で生け贄に捧げると、占術1を行ってからカードを１枚引けるエンチャント。"

shield-counter:
  kind: CounterKind
  rules: [122.1c]
  en: [{text: shield counter, evidence: glossary 2026-08-07}]
  fr: [{text: marqueur bouclier, evidence: card Palliation Accord}]
  ja: [{text: 盾カウンター, reading: たてかうんたー, evidence: glossary 2026-01-16}]
  definition:
    en: A counter that is spent to save its permanent from damage, or from an effect that would destroy it.
    fr: Un marqueur qui est consommé pour épargner à son permanent des blessures, ou un effet qui le détruirait.
    ja: 消費されることで、パーマネントをダメージや破壊する効果から救うカウンター。

stun-counter:
  kind: CounterKind
  rules: [122.1d]
  en: [{text: stun counter, evidence: glossary 2026-08-07}]
  fr: [{text: marqueur étourdissement, evidence: card The Caves of Androzani}]
  ja: [{text: 麻痺カウンター, reading: まひかうんたー, evidence: glossary 2026-01-16}]
  definition:
    en: A counter that is removed whenever its permanent would untap, leaving it tapped.
    fr: Un marqueur qui est retiré à chaque fois que son permanent devrait se dégager, ce qui le laisse engagé.
    ja: パーマネントがアンタップしようとするたびに取り除かれ、それをタップ状態のままにするカウンター。

treasure-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Treasure token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Trésor, evidence: card Monument to Endurance}]
  ja: [{text: 宝物・トークン, reading: ほうもつとーくん, evidence: glossary 2026-01-16}]
  definition:
    en: An artifact that you tap and sacrifice for a mana of any color.
    fr: Un artefact que vous engagez et sacrifiez pour un mana de n'importe quelle couleur.
    ja: タップして生け贄に捧げると、好きな色のマナ１点を出すアーティファクト。

vibranium-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Vibranium token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Vibranium, evidence: model}]
  ja: [{text: ヴィブラニウム・トークン, reading: ゔぃぶらにうむとーくん, evidence: model}]
  definition:
    en: An indestructible artifact that taps for {C}, usable for anything but spells that are not artifacts.
    fr: Un artefact indestructible qu'on engage pour {C}, utilisable pour tout sauf les sorts qui ne sont pas des artefacts.
    ja: タップして{C}を出す、破壊不能を持つアーティファクト。アーティファクト以外の呪文には使えない。

walker-token:
  kind: TokenKind
  rules: [111.10]
  en: [{text: Walker token, evidence: glossary 2026-08-07}]
  fr: [{text: jeton Walker, evidence: model}]
  ja: [{text: ウォーカー・トークン, reading: うぉーかーとーくん, evidence: glossary 2026-01-16}]
  definition:
    en: A black 2/2 Zombie creature with the name Walker.
    fr: Une créature 2/2 noire Zombie qui a pour nom Walker.
    ja: 「ウォーカー」という名前を持つ、黒の2/2のゾンビ・クリーチャー。
