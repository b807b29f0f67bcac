# en: {card} now haunts {creature}.
# fr: {card} hante désormais {creature}.
# ja: {card}は{creature}に憑依している。
# cites: 702.55a 702.55b
# edition: 2026-08-07
# stage: move
# kind: link
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?old mtg:linksAs mtg:haunts ; mtg:linksTo ?creature }
INSERT { ?card mtg:haunts ?creature }
WHERE {
  ?old mtg:linksAs mtg:haunts ; mtg:linksTo ?creature .
  ?change mtg:object ?old ; mtg:destination term:exile ; mtg:newObject ?card .
}
