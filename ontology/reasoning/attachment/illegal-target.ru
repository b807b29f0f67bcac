# en: {target} is not something that {spell} can enchant, so it is an illegal target.
# fr: {spell} ne peut pas enchanter {target} : cette cible est illégale.
# ja: {spell}は{target}にエンチャントできないため、その対象は不適正である。
# cites: 303.4a 608.3b 702.5a
# edition: 2026-08-07
# stage: prepare
# kind: illegal-target
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?event mtg:illegalTarget ?target }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:proposed ; mtg:object ?spell .
  ?spell mtg:hasType term:aura ; mtg:target ?target .
  FILTER NOT EXISTS { ?spell mtg:suitedBy ?target }
}
