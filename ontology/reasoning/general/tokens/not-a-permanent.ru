# en: {piece} could not be a permanent ({type}), so no token is created.
# fr: {piece} ne pourrait pas être un permanent ({type}) : aucun jeton n’est créé.
# ja: {piece}はパーマネントになれない（{type}）ため、トークンは生成されない。
# cites: 111.5
# edition: 2026-08-07
# stage: check
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?event mtg:stopped true }
WHERE {
  ?event a mtg:Creation ; mtg:eventStatus mtg:proposed ; mtg:newPiece ?piece .
  { ?piece mtg:printedType ?type } UNION { ?event mtg:object/mtg:usesFace/mtg:printedType ?type }
  FILTER (?type IN (term:instant, term:sorcery))
}
