# en: The event that puts an Aura onto the battlefield may name what it enchants.
# fr: L’événement qui met une aura sur le champ de bataille peut nommer ce qu’elle enchante.
# ja: オーラを戦場に出すイベントは、エンチャント先を指定できる。
# cites: 303.4f
# edition: 2026-08-07
# stage: act
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?aura mtg:seeksHost ?host }
WHERE {
  ?aura mtg:goesTo term:battlefield ; mtg:hasType term:aura ; mtg:movedBy ?event ; mtg:inZone ?zone .
  ?event mtg:target ?host .
  FILTER NOT EXISTS { ?aura mtg:seeksHost ?other }
}
