# en: Nothing was exiled, but {source} is no longer a permanent that {player} controls, and cannot be sacrificed.
# fr: Rien n’a été exilé, mais {source} n’est plus un permanent que {player} contrôle et ne peut pas être sacrifié.
# ja: 何も追放されなかったが、{source}はもはや{player}がコントロールするパーマネントではなく、生け贄にできない。
# cites: 702.72a 701.21a 400.7 113.7a
# edition: 2026-08-07
# stage: finish
# kind: not-resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:fromAbility term:champion ; mtg:triggerSource ?source ; mtg:controller ?player .
  FILTER NOT EXISTS { ?event mtg:accepted ?choice }
  FILTER NOT EXISTS { ?source mtg:inZone term:battlefield ; mtg:controller ?player . FILTER NOT EXISTS { ?source mtg:phasedOut ?how } }
}
