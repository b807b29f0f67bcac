# en: {object} phases out indirectly, along with {host}, and stays attached to it.
# fr: {object} passe hors phase indirectement, avec {host}, et y reste attaché.
# ja: {object}は{host}についたまま、それと共に間接的にフェイズ・アウトする。
# cites: 702.26g 702.26h
# edition: 2026-08-07
# stage: act
# kind: phased-out
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?object mtg:phasedOut "indirect" . [] a mtg:PhasingOut ; mtg:eventStatus mtg:happening ; mtg:object ?object }
WHERE {
  ?event a mtg:PhasingOut ; mtg:eventStatus mtg:happening ; mtg:object ?host .
  ?object mtg:attachedTo ?host .
  FILTER NOT EXISTS { ?object mtg:phasedOut ?how }
}
