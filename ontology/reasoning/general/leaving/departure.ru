# en: {player} leaves the game.
# fr: {player} quitte la partie.
# ja: {player}はゲームを離れる。
# cites: 800.4a
# edition: 2026-08-07
# stage: act
# kind: left
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?player mtg:hasLeft true }
WHERE {
  ?event a mtg:Departure ; mtg:eventStatus mtg:happening ; mtg:player ?player .
}
