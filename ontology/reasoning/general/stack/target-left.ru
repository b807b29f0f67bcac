# en: The object that {spell} targeted, {target}, has left its zone: that target is illegal.
# fr: L’objet que ciblait {spell}, {target}, a quitté sa zone : cette cible est illégale.
# ja: {spell}が対象とした{target}は元の領域を離れたため、不適正な対象である。
# cites: 608.2b 400.7
# edition: 2026-08-07
# stage: prepare
# kind: illegal-target
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?event mtg:illegalTarget ?target }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:proposed ; mtg:object ?spell .
  ?spell mtg:target ?target .
  FILTER NOT EXISTS { ?target mtg:inZone ?zone }
  FILTER NOT EXISTS { ?target a mtg:Player }
}
