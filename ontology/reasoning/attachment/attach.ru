# en: {object} is now attached to {host}, which meets its requirements.
# fr: {object} est désormais attaché à {host}, qui remplit ses conditions.
# ja: {object}は、条件を満たす{host}につけられている。
# cites: 701.3a
# edition: 2026-08-07
# stage: trigger
# kind: link
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?object mtg:seeksHost ?host ; mtg:attachedTo ?previous }
INSERT { ?object mtg:attachedTo ?host }
WHERE {
  ?object mtg:seeksHost ?host ; mtg:suitedBy ?host ; mtg:inZone term:battlefield ; mtg:hasType/mtg:goesOn ?usual .
  OPTIONAL { ?object mtg:attachedTo ?previous }
  FILTER NOT EXISTS { ?object mtg:hasType term:creature FILTER NOT EXISTS { ?object mtg:hasAbility term:reconfigure } }
  FILTER NOT EXISTS { ?object mtg:seeksHost ?other . FILTER (?other != ?host) }
}
