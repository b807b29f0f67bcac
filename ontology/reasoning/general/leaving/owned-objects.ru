# en: {object} leaves the game with its owner, {player}.
# fr: {object} quitte la partie avec son propriétaire, {player}.
# ja: {object}はオーナーである{player}と共にゲームを離れる。
# cites: 800.4a
# edition: 2026-08-07
# stage: act
# kind: gone
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?piece mtg:currentObject ?object . ?object mtg:inZone ?zone }
INSERT {
  ?object mtg:lastZone ?zone .
  [] a mtg:ZoneChange ; mtg:eventStatus mtg:happening ; mtg:causedBy ?event ; mtg:object ?object ; mtg:origin ?zone .
}
WHERE {
  ?event a mtg:Departure ; mtg:eventStatus mtg:happening ; mtg:player ?player .
  ?piece mtg:owner ?player ; mtg:currentObject ?object .
  ?object mtg:inZone ?zone .
  FILTER (?zone != term:ante)
}
