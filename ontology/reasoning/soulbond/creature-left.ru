# en: {creature} has left the battlefield, so {one} and {other} are no longer paired.
# fr: {creature} a quitté le champ de bataille : {one} et {other} ne sont plus associés.
# ja: {creature}が戦場を離れたため、{one}と{other}の組は解消される。
# cites: 702.95e 400.7
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?one mtg:pairedWith ?other }
WHERE {
  ?one mtg:pairedWith ?other .
  { ?creature mtg:pairedWith ?other } UNION { ?one mtg:pairedWith ?creature }
  FILTER NOT EXISTS { ?creature mtg:inZone term:battlefield }
}
