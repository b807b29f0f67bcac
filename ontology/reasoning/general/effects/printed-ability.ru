# en: {object} has its printed abilities, unless an effect removes them.
# fr: {object} a ses capacités imprimées, sauf si un effet les retire.
# ja: 効果で失わない限り、{object}は書かれている能力を持つ。
# cites: 613.1
# edition: 2026-08-07
# stage: layers
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?object mtg:hasAbility ?ability }
WHERE {
  ?piece mtg:currentObject ?object .
  ?object mtg:usesFace ?face .
  ?face mtg:printedAbility ?ability .
  FILTER NOT EXISTS { ?object mtg:hasAbility ?ability }
  FILTER NOT EXISTS { ?effect mtg:affects ?object ; mtg:removesAbilities true }
}
