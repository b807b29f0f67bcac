# en: A subtype or ability that belongs to one type brings that type with it.
# fr: Un sous-type ou une capacité propre à un type entraîne ce type.
# ja: 特定のタイプに固有のサブタイプや能力は、そのタイプを伴う。
# cites: 205.3g 205.3h 702.5a 702.6a
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?piece mtg:printedType ?type }
WHERE {
  {
    VALUES (?ability ?type) { (term:enchant term:aura) (term:equip term:equipment) (term:reconfigure term:equipment) (term:fortify term:fortification) }
    ?piece mtg:printedAbility ?ability .
  } UNION {
    VALUES (?subtype ?type) { (term:aura term:enchantment) (term:equipment term:artifact) (term:fortification term:artifact) }
    ?piece mtg:printedType ?subtype .
  }
  FILTER NOT EXISTS { ?piece mtg:printedType ?type }
}
