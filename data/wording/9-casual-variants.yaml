# Model-written, unofficial explanations of chapter 9. Rule numbers are those of 2026-08-07.

903.3:
  en: "Your commander must be legendary: a creature, a Vehicle, or a Spacecraft with power and toughness. The card keeps that role in every zone."
  fr: "Votre commandant doit être légendaire : une créature, un véhicule, ou un vaisseau spatial avec force et endurance. La carte garde ce rôle dans toutes les zones."
  ja: 統率者は、伝説のクリーチャー、機体、またはパワーとタフネスを持つ宇宙船である。そのカードはどの領域でもその役割を保つ。

903.3d:
  en: You control a commander only when it is on the battlefield.
  fr: Vous ne contrôlez un commandant que s'il est sur le champ de bataille.
  ja: 統率者をコントロールしていると言えるのは、それが戦場にあるときだけである。

903.4:
  en: Color identity combines a card's own colors with those of the mana symbols in its rules text.
  fr: L'identité couleur réunit les couleurs d'une carte et celles des symboles de mana de son texte de règles.
  ja: 固有色は、カード自体の色と、ルール・テキストにあるマナ・シンボルのものを合わせたものである。

903.4c:
  en: Symbols in reminder text add nothing to color identity.
  fr: Les symboles d'un aide-mémoire n'ajoutent rien à l'identité couleur.
  ja: 注釈文のシンボルは固有色に含めない。

903.4d:
  en: Both sides of a double-faced card count for color identity.
  fr: Les deux côtés d'une carte recto-verso comptent pour l'identité couleur.
  ja: 両面カードは、どちらの側も固有色に含める。

903.5a:
  en: A deck has exactly 100 cards, counting the commander.
  fr: Un deck a exactement 100 cartes, commandant compris.
  ja: デッキは、統率者を含めてちょうど100枚のカードである。

903.5b:
  en: Only basic lands may be repeated. Compare English names.
  fr: Seuls les terrains de base peuvent être répétés. Comparez les noms anglais.
  ja: 重複してよいのは基本土地だけである。英語の名前で比べる。

903.5c:
  en: Every card must stay within your commander's color identity.
  fr: Chaque carte doit rester dans l'identité couleur de votre commandant.
  ja: どのカードも、統率者の固有色の範囲に収まらなければならない。

903.5d:
  en: A card's basic land types may produce only mana within your commander's color identity.
  fr: Les types de terrain de base d'une carte ne doivent produire que du mana compris dans l'identité couleur de votre commandant.
  ja: カードの基本土地タイプが生み出すマナは、統率者の固有色の範囲に収まらなければならない。

903.5e:
  en: This variant has no sideboard.
  fr: Cette variante n'a pas de réserve.
  ja: この変種ルールにサイドボードはない。

903.6:
  en: Your commander starts face up in the command zone.
  fr: Votre commandant commence face visible dans la zone de commandement.
  ja: 統率者は、表向きで統率領域に置いて始める。

903.7:
  en: Everyone starts with 40 life and seven cards.
  fr: Chacun commence avec 40 points de vie et sept cartes.
  ja: 全員が40点のライフと７枚のカードで始める。

903.8:
  en: To cast your commander from the command zone, pay {2} more for each earlier time you did so.
  fr: Pour lancer votre commandant depuis la zone de commandement, payez {2} de plus pour chaque fois où vous l'avez déjà fait.
  ja: 統率領域から統率者を唱えるには、それまでにそうした回数ごとに{2}多く支払う。

903.9:
  en: Sending a commander back to the command zone is optional.
  fr: Remettre un commandant dans la zone de commandement est facultatif.
  ja: 統率者を統率領域に戻すかどうかは任意である。

903.9a:
  en: A commander really goes to the graveyard or exile. Its owner may then move it to the command zone, as a state-based action.
  fr: Un commandant va réellement au cimetière ou en exil. Son propriétaire peut ensuite le mettre dans la zone de commandement, par une action basée sur l'état.
  ja: 統率者は実際に墓地や追放領域に行く。その後、オーナーは状況起因処理として統率領域に移してよい。

903.9b:
  en: If a commander is headed for a hand or library, its owner may divert it to the command zone. This is a replacement effect.
  fr: Si un commandant doit aller dans une main ou une bibliothèque, son propriétaire peut le dévier vers la zone de commandement. C'est un effet de remplacement.
  ja: 統率者が手札やライブラリーに行くなら、オーナーは行き先を統率領域に変えてよい。これは置換効果である。

903.10a:
  en: Combat damage is tallied per commander for the whole game. At 21 from any of them, you lose.
  fr: Les blessures de combat se cumulent par commandant sur toute la partie. À 21 de l'un d'eux, vous perdez.
  ja: 戦闘ダメージは、統率者ごとにゲームを通して累計する。いずれかが21点に達すると敗北する。
