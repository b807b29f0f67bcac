# en: {object} phases in along with {host}, still attached.
# fr: {object} revient en phase avec {host}, toujours attaché.
# ja: {object}は{host}についたまま、それと共にフェイズ・インする。
# cites: 702.26g
# edition: 2026-08-07
# stage: act
# kind: phased-in
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?object mtg:phasedOut "indirect" }
INSERT { [] a mtg:PhasingIn ; mtg:eventStatus mtg:happening ; mtg:object ?object }
WHERE {
  ?event a mtg:PhasingIn ; mtg:eventStatus mtg:happening ; mtg:object ?host .
  ?object mtg:attachedTo ?host ; mtg:phasedOut "indirect" .
}
