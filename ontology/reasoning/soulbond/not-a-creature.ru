# en: {creature} is no longer a creature, so the pair of {one} and {other} ends for good.
# fr: {creature} n’est plus une créature : la paire de {one} et {other} prend fin pour de bon.
# ja: {creature}がクリーチャーでなくなったため、{one}と{other}の組は解消され、元には戻らない。
# cites: 702.95e
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?one mtg:pairedWith ?other }
WHERE {
  ?one mtg:pairedWith ?other .
  { ?creature mtg:pairedWith ?other } UNION { ?one mtg:pairedWith ?creature }
  FILTER NOT EXISTS { ?creature mtg:hasType term:creature }
}
