# en: {object} has left the battlefield, so it is no longer attached to {host}.
# fr: {object} a quitté le champ de bataille, et n’est donc plus attaché à {host}.
# ja: {object}は戦場を離れたため、もう{host}についていない。
# cites: 400.7 701.3d
# edition: 2026-08-07
# stage: links
# kind: ended
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?object mtg:attachedTo ?host }
WHERE {
  ?object mtg:attachedTo ?host .
  FILTER NOT EXISTS { ?object mtg:inZone term:battlefield }
}
