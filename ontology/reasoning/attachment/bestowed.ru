# en: {object} was cast bestowed on {host}, so it is an Aura and no creature.
# fr: {object} a été lancé avec la grâce sur {host} : c’est une aura, et non une créature.
# ja: {object}は{host}に授与で唱えられたため、クリーチャーではなくオーラである。
# cites: 702.103b
# edition: 2026-08-07
# stage: act
# kind: effect
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT {
  [] a mtg:BestowEffect ; mtg:affects ?object ; mtg:addsType term:aura ; mtg:removesType term:creature ; mtg:untilUnattached true ; mtg:timestamp ?now
}
WHERE {
  ?object mtg:hasAbility term:bestow ; mtg:inZone ?zone ; mtg:target|mtg:attachedTo ?host .
  mtg:game mtg:clock ?now .
  FILTER NOT EXISTS { ?effect mtg:affects ?object ; mtg:untilUnattached true }
}
