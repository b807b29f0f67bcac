# en: {object} has only one face.
# fr: {object} n’a qu’une face.
# ja: {object}の面は１つだけである。
# cites: 109.3
# edition: 2026-08-07
# stage: move
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?object mtg:usesFace ?piece }
WHERE {
  ?piece mtg:currentObject ?object .
  FILTER NOT EXISTS { ?object mtg:usesFace ?any }
  FILTER NOT EXISTS { ?piece mtg:defaultFace ?default }
}
