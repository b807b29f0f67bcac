# en: {host} suits {object} if it is present, and has the type and controller that are asked for.
# fr: {host} convient à {object} s’il est présent, avec le type et le contrôleur demandés.
# ja: {host}が存在し、求められるタイプとコントローラーであれば、{object}をつけられる。
# cites: 702.5a 303.4c 301.5c
# edition: 2026-08-07
# stage: legality
# kind: bookkeeping
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

# It also withdraws an answer that no longer holds, or is no longer asked for.
DELETE { ?object mtg:suitedBy ?host }
INSERT { ?object mtg:suitedBy ?legal }
WHERE {
  ?face mtg:hostType ?any .
  ?object mtg:usesFace ?face .
  ?piece mtg:currentObject ?object ; mtg:owner ?owner .
  ?object mtg:attachedTo|mtg:seeksHost|mtg:target|mtg:suitedBy ?host .
  OPTIONAL { ?object mtg:controller ?controller }
  OPTIONAL { ?object mtg:arrivesUnder ?controller }
  BIND (COALESCE(?controller, ?owner) AS ?player)
  BIND (EXISTS {
    ?object mtg:attachedTo|mtg:seeksHost|mtg:target ?host .
    {
      ?face mtg:hostType ?type .
      ?host mtg:inZone term:battlefield ; mtg:hasType ?has ; mtg:controller ?holder .
      FILTER (?type IN (?has, term:permanent))
    }
    UNION { ?face mtg:hostType mtg:Player . ?host a mtg:Player BIND (?host AS ?holder) }
    FILTER (?host != ?object)
    FILTER NOT EXISTS { ?host mtg:phasedOut|mtg:hasLeft ?absence }
    FILTER NOT EXISTS { ?face mtg:hostBarredType/^mtg:hasType ?host }
    FILTER NOT EXISTS { ?face mtg:hostFurtherType ?further FILTER NOT EXISTS { ?host mtg:hasType ?further } }
    FILTER NOT EXISTS { ?face mtg:hostIsOwn true FILTER (?holder != ?player) }
    FILTER NOT EXISTS { ?face mtg:hostIsOpposing true FILTER (?holder = ?player) }
  } AS ?isLegal)
  FILTER (?isLegal != EXISTS { ?object mtg:suitedBy ?host })
  BIND (IF(?isLegal, ?host, ?nothing) AS ?legal)
}
