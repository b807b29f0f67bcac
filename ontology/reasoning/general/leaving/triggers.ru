# en: {player} has left the game, so that player’s trigger from {source} has no place on the stack.
# fr: {player} a quitté la partie : sa capacité déclenchée de {source} n’a pas sa place sur la pile.
# ja: {player}はゲームを離れたため、そのプレイヤーの{source}の誘発型能力はスタックに残らない。
# cites: 800.4a 800.4d
# edition: 2026-08-07
# stage: links
# kind: not-triggered
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?trigger ?property ?value }
WHERE {
  ?player mtg:hasLeft true .
  ?trigger mtg:controller ?player ; mtg:triggerSource ?source ; ?property ?value .
}
