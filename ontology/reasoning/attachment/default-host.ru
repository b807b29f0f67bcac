# en: An Equipment goes on a creature and a Fortification on a land. An Aura that asks for nothing else goes on a creature.
# fr: Un équipement se met sur une créature et une fortification sur un terrain. Une aura qui ne demande rien d’autre se met sur une créature.
# ja: 装備品はクリーチャーに、城砦は土地につく。他に指定のないオーラはクリーチャーにつく。
# cites: 301.5a 301.6 702.5a 702.5d
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?face mtg:hostType ?type }
WHERE {
  ?kind mtg:goesOn ?usual .
  ?object mtg:hasType ?kind ; mtg:usesFace ?face .
  FILTER NOT EXISTS { ?face mtg:hostType ?given }
  BIND (IF(EXISTS { ?face mtg:hostIsPlayer true }, mtg:Player, ?usual) AS ?type)
}
