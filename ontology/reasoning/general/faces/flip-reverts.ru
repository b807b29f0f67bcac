# en: In its new zone ({zone}), {object} is no longer flipped.
# fr: Dans sa nouvelle zone ({zone}), la carte {object} n’est plus inversée.
# ja: {zone}では、{object}はもう反転していない。
# cites: 710.2
# edition: 2026-08-07
# stage: trigger
# kind: type
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?face mtg:faceLayout "flip" .
  ?old mtg:usesFace ?face .
  ?change mtg:eventStatus mtg:happening ; mtg:object ?old ; mtg:newObject ?object ; mtg:destination ?zone .
  ?object mtg:usesFace ?default .
  ?piece mtg:currentObject ?object ; mtg:defaultFace ?default .
}
