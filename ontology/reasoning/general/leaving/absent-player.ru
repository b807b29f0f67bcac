# en: {player} has left the game, and can take no part in this event.
# fr: {player} a quitté la partie, et ne peut prendre aucune part à cet événement.
# ja: {player}はゲームを離れているため、このイベントに関われない。
# cites: 800.4a 800.4b 800.4e
# edition: 2026-08-07
# stage: check
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?event mtg:stopped true }
WHERE {
  ?player mtg:hasLeft true .
  { ?event mtg:player ?player } UNION { ?event mtg:givesControlTo ?player } UNION { ?event mtg:recipient ?player }
  UNION { ?piece mtg:owner ?player . ?event mtg:newPiece ?piece }
  ?event mtg:eventStatus mtg:proposed .
}
