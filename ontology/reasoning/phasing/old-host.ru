# en: {object} phases in on what it was attached to, if that is still there, and otherwise unattached.
# fr: {object} revient en phase sur ce à quoi il était attaché, si cela est encore là, et sinon détaché.
# ja: {object}は、ついていた先が残っていればそれについた状態で、なければはずれた状態でフェイズ・インする。
# cites: 702.26i
# edition: 2026-08-07
# stage: links
# kind: allowed
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event a mtg:PhasingIn ; mtg:eventStatus mtg:happening ; mtg:object ?object .
  ?object mtg:hasType/mtg:goesOn ?usual .
  FILTER NOT EXISTS { ?object mtg:attachedTo ?host . ?other mtg:object ?host ; a mtg:PhasingIn }
}
