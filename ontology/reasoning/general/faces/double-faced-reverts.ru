# en: In its new zone ({zone}), {object} has only its front face.
# fr: Dans sa nouvelle zone ({zone}), {object} n’a que son recto.
# ja: {zone}では、{object}は第１面の特性だけを持つ。
# cites: 712.8a
# edition: 2026-08-07
# stage: trigger
# kind: type
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?face mtg:faceLayout "double-faced" .
  ?old mtg:usesFace ?face .
  ?change mtg:eventStatus mtg:happening ; mtg:object ?old ; mtg:newObject ?object ; mtg:destination ?zone .
  ?object mtg:usesFace ?default .
  ?piece mtg:currentObject ?object ; mtg:defaultFace ?default .
}
