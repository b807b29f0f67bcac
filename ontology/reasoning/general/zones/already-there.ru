# en: {object} is already in that zone ({zone}), so it does not move and stays the same object.
# fr: {object} est déjà dans cette zone ({zone}) : rien ne bouge, et cela reste le même objet.
# ja: {object}はすでにその領域（{zone}）にあるため、移動せず、同じオブジェクトのままである。
# cites: 400.7 609.3
# edition: 2026-08-07
# stage: check
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?event mtg:stopped true }
WHERE {
  ?event a mtg:Move ; mtg:eventStatus mtg:proposed ; mtg:object ?object ; mtg:destination ?zone .
  ?object mtg:inZone ?zone .
  FILTER (?zone != term:exile)
}
