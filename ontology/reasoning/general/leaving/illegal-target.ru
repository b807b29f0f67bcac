# en: {player} has left the game, and is an illegal target for {spell}.
# fr: {player} a quitté la partie : c’est une cible illégale pour {spell}.
# ja: {player}はゲームを離れたため、{spell}の対象として不適正である。
# cites: 608.2b 800.4a
# edition: 2026-08-07
# stage: prepare
# kind: illegal-target
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?event mtg:illegalTarget ?player }
WHERE {
  ?player mtg:hasLeft true .
  ?spell mtg:target ?player .
  ?event mtg:object ?spell ; a mtg:SpellResolution ; mtg:eventStatus mtg:proposed .
}
