# en: The damage leaves {permanent} with no loyalty or defense, so it is put into its owner’s graveyard.
# fr: Les blessures laissent {permanent} sans loyauté ni défense : ce permanent est mis dans le cimetière de son propriétaire.
# ja: ダメージで{permanent}の忠誠度または守備値が0になったため、オーナーの墓地に置かれる。
# cites: 704.5i 704.5v
# edition: 2026-08-07
# stage: state-based
# kind: destroyed
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?permanent mtg:goesTo term:graveyard ; mtg:movedBy ?damage }
WHERE {
  ?damage mtg:lethalTo ?permanent .
  ?permanent mtg:inZone term:battlefield ; mtg:hasType ?type .
  FILTER (?type IN (term:planeswalker, term:battle))
  FILTER NOT EXISTS { ?damage mtg:stopped true }
  FILTER NOT EXISTS { ?permanent mtg:phasedOut ?how }
}
