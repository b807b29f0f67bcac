# en: {source} has left the battlefield, so {card} returns at once ({zone}), for its owner. Nothing triggers, and no ability is needed.
# fr: {source} a quitté le champ de bataille : {card} revient aussitôt ({zone}), pour son propriétaire, sans déclenchement ni capacité.
# ja: {source}が戦場を離れたため、{card}は直ちにオーナーのもと（{zone}）に戻る。誘発はなく、能力も必要ない。
# cites: 610.3 610.3c
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?card mtg:exiledUntil ?source }
INSERT { ?card mtg:goesTo ?zone ; mtg:movedBy ?event }
WHERE {
  ?card mtg:exiledUntil ?source ; mtg:inZone term:exile .
  OPTIONAL { ?card mtg:exiledFrom ?origin }
  OPTIONAL { ?change mtg:object ?source ; mtg:causedBy ?event }
  BIND (COALESCE(?origin, term:battlefield) AS ?zone)
  FILTER NOT EXISTS { ?source mtg:inZone term:battlefield }
}
