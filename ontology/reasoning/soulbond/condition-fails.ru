# en: {creature} is no longer an unpaired creature that {player} controls, so the soulbond trigger does nothing.
# fr: {creature} n’est plus une créature non associée que {player} contrôle : la capacité ne fait rien.
# ja: {creature}はもはや{player}がコントロールする組になっていないクリーチャーではないため、結魂の能力は何もしない。
# cites: 702.95c 702.95d 603.4
# edition: 2026-08-07
# stage: act
# kind: not-resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?event mtg:choice ?choice }
INSERT { ?event mtg:conditionFailed true }
WHERE {
  ?event mtg:resolves ?trigger ; mtg:eventStatus mtg:happening .
  ?trigger mtg:triggerKind term:soulbond ; mtg:controller ?player .
  { ?trigger mtg:triggerSource ?creature } UNION { ?trigger mtg:refersTo ?creature }
  OPTIONAL { ?event mtg:choice ?choice }
  FILTER NOT EXISTS { ?event mtg:accepted ?partner }
  FILTER NOT EXISTS {
    ?creature mtg:inZone term:battlefield ; mtg:hasType term:creature ; mtg:controller ?player .
    FILTER NOT EXISTS { ?creature mtg:phasedOut|mtg:pairedWith|^mtg:pairedWith ?anything }
  }
}
