# en: {object} has reconfigure, so it is no creature for as long as it is attached.
# fr: {object} a la reconfiguration : ce n’est pas une créature tant qu’il est attaché.
# ja: {object}は換装を持つため、ついている間はクリーチャーでない。
# cites: 702.151b 301.5c
# edition: 2026-08-07
# stage: act
# kind: effect
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { [] a mtg:ReconfigureEffect ; mtg:affects ?object ; mtg:removesType term:creature ; mtg:untilUnattached true ; mtg:timestamp ?now }
WHERE {
  ?object mtg:hasAbility term:reconfigure ; mtg:attachedTo ?host .
  mtg:game mtg:clock ?now .
  FILTER NOT EXISTS { ?effect mtg:affects ?object ; mtg:untilUnattached true }
}
