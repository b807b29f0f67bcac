# en: {object} has its printed types, unless an effect removes them.
# fr: {object} a ses types imprimés, sauf si un effet les retire.
# ja: 効果で失わない限り、{object}は書かれているタイプを持つ。
# cites: 613.1
# edition: 2026-08-07
# stage: layers
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?object mtg:hasType ?type }
WHERE {
  ?piece mtg:currentObject ?object .
  ?object mtg:usesFace ?face .
  ?face mtg:printedType ?type .
  FILTER NOT EXISTS { ?object mtg:hasType ?type }
  FILTER NOT EXISTS { ?effect mtg:affects ?object ; mtg:removesType ?type }
}
