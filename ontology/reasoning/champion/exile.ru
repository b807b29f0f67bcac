# en: {player} exiles {choice} ({type}) for {source}, which is therefore not sacrificed.
# fr: {player} exile {choice} ({type}) pour {source}, qui n’est donc pas sacrifié.
# ja: {player}は{source}のために{choice}（{type}）を追放するので、生け贄に捧げる必要はない。
# cites: 702.72a 702.72c
# edition: 2026-08-07
# stage: act
# kind: resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:choice ?choice }
INSERT {
  ?event mtg:accepted ?choice .
  ?choice mtg:goesTo term:exile ; mtg:movedBy ?event ; mtg:linksAs mtg:exiledWith ; mtg:linksTo ?source .
}
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening ; mtg:choice ?choice .
  ?trigger mtg:fromAbility term:champion ; mtg:triggerSource ?source ; mtg:controller ?player .
  ?source mtg:usesFace ?face .
  ?face mtg:championsType ?type .
  ?choice mtg:inZone term:battlefield ; mtg:controller ?player ; mtg:hasType ?type .
  FILTER (?choice != ?source)
  FILTER NOT EXISTS { ?choice mtg:phasedOut ?how }
}
