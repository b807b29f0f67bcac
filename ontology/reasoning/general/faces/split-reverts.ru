# en: In its new zone ({zone}), {object} has both its halves.
# fr: Dans sa nouvelle zone ({zone}), {object} a ses deux moitiés.
# ja: {zone}では、{object}は両方の半分の特性を持つ。
# cites: 709.4
# edition: 2026-08-07
# stage: trigger
# kind: type
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?face mtg:faceLayout "split" .
  ?old mtg:usesFace ?face .
  ?change mtg:eventStatus mtg:happening ; mtg:object ?old ; mtg:newObject ?object ; mtg:destination ?zone .
  ?object mtg:usesFace ?default .
  ?piece mtg:currentObject ?object ; mtg:defaultFace ?default .
}
