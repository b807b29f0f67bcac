# en: {card} stays encoded on {permanent}, although that is no longer a creature.
# fr: La carte {card} reste cryptée sur {permanent}, bien que ce ne soit plus une créature.
# ja: {permanent}がクリーチャーでなくなっても、{card}は暗号化されたままである。
# cites: 702.99c
# edition: 2026-08-07
# stage: links
# kind: holds
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event a mtg:TypeLoss ; mtg:eventStatus mtg:happening ; mtg:removesType term:creature ; mtg:object ?permanent .
  ?card mtg:encodedOn ?permanent .
}
