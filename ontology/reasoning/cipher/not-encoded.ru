# en: No creature is legally chosen for {spell}, so it is not encoded.
# fr: Aucune créature n’est légalement choisie pour {spell} : il n’y a pas de cryptage.
# ja: {spell}のために適正に選ばれたクリーチャーはないため、暗号化されない。
# cites: 702.99a
# edition: 2026-08-07
# stage: finish
# kind: declined
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:happening ; mtg:object ?spell .
  ?spell mtg:inZone term:stack ; mtg:hasAbility term:cipher ; mtg:representedBy ?piece .
  ?piece a mtg:PhysicalCard .
  FILTER NOT EXISTS { ?event mtg:encodesOn ?creature }
}
