# en: {object} comes off {host}, which no longer has the type or controller that it needs.
# fr: {object} se détache de {host}, qui n’a plus le type ou le contrôleur requis.
# ja: {host}が必要なタイプやコントローラーでなくなったため、{object}ははずれる。
# cites: 704.5m 704.5n 303.4c 301.5c
# edition: 2026-08-07
# stage: state-based
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?object mtg:attachedTo ?host }
WHERE {
  ?object mtg:attachedTo ?host .
  FILTER NOT EXISTS { ?object mtg:phasedOut ?how }
  FILTER NOT EXISTS { ?host mtg:phasedOut ?way }
  FILTER NOT EXISTS { ?object mtg:suitedBy ?host }
}
