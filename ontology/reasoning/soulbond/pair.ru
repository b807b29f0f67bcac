# en: {player} pairs {source} with {partner}.
# fr: {player} associe {source} à {partner}.
# ja: {player}は{source}と{partner}を組にする。
# cites: 702.95a 702.95b
# edition: 2026-08-07
# stage: act
# kind: link
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:choice ?choice }
INSERT { ?source mtg:pairedWith ?partner . ?event mtg:accepted ?partner }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening ; mtg:choice ?choice .
  ?trigger mtg:triggerKind term:soulbond ; mtg:triggerSource ?source ; mtg:controller ?player .
  # When another creature entered, the pair is fixed, and naming either of the two accepts it.
  OPTIONAL { ?trigger mtg:refersTo ?entered }
  BIND (COALESCE(?entered, ?choice) AS ?partner)
  FILTER (?partner != ?source && ?choice IN (?partner, ?source))
  FILTER EXISTS { ?source mtg:inZone term:battlefield ; mtg:hasType term:creature ; mtg:controller ?player }
  FILTER EXISTS { ?partner mtg:inZone term:battlefield ; mtg:hasType term:creature ; mtg:controller ?player }
  FILTER NOT EXISTS { ?source mtg:phasedOut|mtg:pairedWith|^mtg:pairedWith ?anything }
  FILTER NOT EXISTS { ?partner mtg:phasedOut|mtg:pairedWith|^mtg:pairedWith ?anything }
}
