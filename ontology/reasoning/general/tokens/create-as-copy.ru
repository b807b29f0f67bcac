# en: {piece} is created as a copy of {object}.
# fr: {piece} apparaît comme copie de {object}.
# ja: {piece}は{object}のコピーとして生成される。
# cites: 707.2 707.8
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?piece mtg:copyOf ?original }
WHERE {
  ?event a mtg:Creation ; mtg:eventStatus mtg:happening ; mtg:newPiece ?piece ; mtg:object ?object .
  ?object mtg:representedBy ?card .
  OPTIONAL { ?object mtg:usesFace ?up . ?up mtg:isCopiable true }
  OPTIONAL { ?card mtg:entersAs ?entering }
  OPTIONAL { ?card mtg:defaultFace ?default }
  BIND (COALESCE(?up, ?entering, ?default, ?card) AS ?original)
}
