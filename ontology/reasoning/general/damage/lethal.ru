# en: The damage is lethal to {creature}, which is destroyed.
# fr: Les blessures sont mortelles pour {creature}, ce qui entraîne sa destruction.
# ja: {creature}は致死ダメージを受けたため、破壊される。
# cites: 704.5g 120.4b
# edition: 2026-08-07
# stage: state-based
# kind: destroyed
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?creature mtg:goesTo term:graveyard ; mtg:movedBy ?damage }
WHERE {
  ?damage mtg:lethalTo ?creature .
  ?creature mtg:inZone term:battlefield ; mtg:hasType term:creature .
  FILTER NOT EXISTS { ?damage mtg:stopped true }
  FILTER NOT EXISTS { ?creature mtg:phasedOut ?how }
}
