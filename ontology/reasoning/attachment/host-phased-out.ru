# en: {object} comes off {host}, which is phased out and so counts as absent.
# fr: {object} se détache de {host}, qui est hors phase et compte donc comme absent.
# ja: {host}はフェイズ・アウトしていて存在しないものとして扱われるため、{object}ははずれる。
# cites: 702.26b 704.5m 704.5n
# edition: 2026-08-07
# stage: state-based
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?object mtg:attachedTo ?host }
WHERE {
  ?host mtg:phasedOut ?way .
  ?object mtg:attachedTo ?host .
  FILTER NOT EXISTS { ?object mtg:phasedOut ?how }
}
