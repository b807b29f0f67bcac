# en: {card} is now encoded on {creature}.
# fr: La carte {card} est maintenant cryptée sur {creature}.
# ja: {card}は{creature}に暗号化された。
# cites: 702.99a 702.99b
# edition: 2026-08-07
# stage: move
# kind: link
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:encodesOn ?creature }
INSERT { ?card mtg:encodedOn ?creature }
WHERE {
  ?event mtg:encodesOn ?creature .
  ?change mtg:causedBy ?event ; mtg:destination term:exile ; mtg:newObject ?card .
}
