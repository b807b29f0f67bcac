# en: {one} and {other} stay paired: losing abilities does not end a pair.
# fr: {one} et {other} restent associés : perdre ses capacités ne défait pas une paire.
# ja: 能力を失っても組は解消されないため、{one}と{other}は組のままである。
# cites: 702.95e
# edition: 2026-08-07
# stage: links
# kind: holds
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?one mtg:pairedWith ?other .
  ?event mtg:removesAbilities true ; mtg:eventStatus mtg:happening ; mtg:object ?creature .
  FILTER (?creature IN (?one, ?other))
  FILTER EXISTS { ?creature mtg:hasType term:creature }
  FILTER NOT EXISTS { ?change a mtg:ControlChange ; mtg:object ?creature ; mtg:eventStatus mtg:happening }
}
