# en: {player} has left the game, so {object} is no longer attached to that player.
# fr: {player} a quitté la partie : {object} ne lui est plus attaché.
# ja: {player}がゲームを離れたため、{object}はもうそのプレイヤーについていない。
# cites: 303.4c 701.3d
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?object mtg:attachedTo ?player }
WHERE {
  ?player mtg:hasLeft true .
  ?object mtg:attachedTo ?player .
}
