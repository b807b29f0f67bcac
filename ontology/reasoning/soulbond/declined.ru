# en: {player} chooses no partner for {source}.
# fr: {player} ne choisit aucun partenaire pour {source}.
# ja: {player}は{source}と組にする相手を選ばない。
# cites: 702.95a 603.5
# edition: 2026-08-07
# stage: finish
# kind: declined
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:triggerKind term:soulbond ; mtg:triggerSource ?source ; mtg:controller ?player .
  FILTER NOT EXISTS { ?event mtg:choice|mtg:accepted|mtg:conditionFailed ?anything }
}
