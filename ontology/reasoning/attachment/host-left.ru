# en: {host} has left the battlefield, so {object} is no longer attached to it.
# fr: {host} a quitté le champ de bataille : {object} n’y est plus attaché.
# ja: {host}が戦場を離れたため、{object}はもうそれについていない。
# cites: 400.7 701.3d 704.5m 704.5n
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?object mtg:attachedTo ?host }
WHERE {
  ?object mtg:attachedTo ?host .
  FILTER NOT EXISTS { ?host mtg:inZone term:battlefield }
  FILTER NOT EXISTS { ?host a mtg:Player }
}
