# en: In its new zone ({zone}), {object} is no longer an Omen.
# fr: Dans sa nouvelle zone ({zone}), {object} n’est plus un présage.
# ja: {zone}では、{object}はもう前兆ではない。
# cites: 720.4
# edition: 2026-08-07
# stage: trigger
# kind: type
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { }
WHERE {
  ?face mtg:faceLayout "omen" .
  ?old mtg:usesFace ?face .
  ?change mtg:eventStatus mtg:happening ; mtg:object ?old ; mtg:newObject ?object ; mtg:destination ?zone .
  ?object mtg:usesFace ?default .
  ?piece mtg:currentObject ?object ; mtg:defaultFace ?default .
}
