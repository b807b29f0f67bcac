# en: {player} does not cast {copy}, which stays in exile.
# fr: {player} ne lance pas {copy}, qui reste en exil.
# ja: {player}は{copy}を唱えず、それは追放領域に残る。
# cites: 702.99a
# edition: 2026-08-07
# stage: finish
# kind: declined
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening ; mtg:newPiece ?piece .
  ?trigger mtg:triggerKind term:cipher ; mtg:controller ?player .
  ?piece mtg:currentObject ?copy .
  FILTER NOT EXISTS { ?event mtg:casts true }
}
