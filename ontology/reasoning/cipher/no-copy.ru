# en: {player} chooses not to copy {card}.
# fr: {player} choisit de ne pas copier {card}.
# ja: {player}は{card}をコピーしないことを選ぶ。
# cites: 702.99a 603.5
# edition: 2026-08-07
# stage: act
# kind: declined
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:triggerKind term:cipher ; mtg:refersTo ?card ; mtg:controller ?player .
  FILTER NOT EXISTS { ?event mtg:newPiece ?copy }
}
