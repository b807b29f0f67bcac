# en: {object} cannot be a permanent ({type}), so it stays where it is.
# fr: {object} ne peut pas être un permanent ({type}) et reste donc à sa place.
# ja: {object}はパーマネントになれない（{type}）ため、元の領域に残る。
# cites: 400.4a
# edition: 2026-08-07
# stage: replace
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?object mtg:goesTo term:battlefield ; mtg:movedBy ?event }
WHERE {
  ?object mtg:goesTo term:battlefield ; mtg:hasType ?type .
  FILTER (?type IN (term:instant, term:sorcery))
  FILTER NOT EXISTS { ?object mtg:entersAs ?land }
  OPTIONAL { ?object mtg:movedBy ?event }
}
