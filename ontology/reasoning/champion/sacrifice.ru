# en: Nothing was exiled for {source}, so {player} sacrifices it.
# fr: Rien n’a été exilé pour {source} : {player} le sacrifie.
# ja: {source}のために何も追放されなかったので、{player}はそれを生け贄に捧げる。
# cites: 702.72a 701.21a
# edition: 2026-08-07
# stage: finish
# kind: sacrificed
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?source mtg:goesTo term:graveyard ; mtg:movedBy ?event }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:fromAbility term:champion ; mtg:triggerSource ?source ; mtg:controller ?player .
  ?source mtg:inZone term:battlefield ; mtg:controller ?player .
  FILTER NOT EXISTS { ?event mtg:accepted ?choice }
  FILTER NOT EXISTS { ?source mtg:phasedOut ?how }
}
