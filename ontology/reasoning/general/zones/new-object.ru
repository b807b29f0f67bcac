# en: {object} moves ({origin} → {destination}) and is a new object there.
# fr: {object} se déplace ({origin} → {destination}) et devient un nouvel objet.
# ja: {object}は{origin}から{destination}へ移動し、新しいオブジェクトになる。
# cites: 400.7
# edition: 2026-08-07
# stage: move
# kind: moved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

# The old object keeps its controller, types and abilities, as last known information.
DELETE {
  ?object mtg:inZone ?origin ; mtg:goesTo ?destination .
  ?piece mtg:currentObject ?object .
}
INSERT {
  ?object mtg:lastZone ?origin .
  ?piece mtg:currentObject _:new .
  _:new mtg:representedBy ?piece ; mtg:inZone ?destination ; mtg:timestamp ?now ; mtg:defaultController ?player .
  [] a mtg:ZoneChange ; mtg:eventStatus mtg:happening ; mtg:causedBy ?event ;
    mtg:object ?object ; mtg:newObject _:new ; mtg:origin ?origin ; mtg:destination ?destination .
}
WHERE {
  ?object mtg:goesTo ?destination ; mtg:inZone ?origin ; mtg:representedBy ?piece .
  ?piece mtg:owner ?owner .
  mtg:game mtg:clock ?now .
  # Several causes make one move.
  OPTIONAL {
    ?object mtg:movedBy ?event .
    FILTER NOT EXISTS { ?object mtg:movedBy ?other FILTER (STR(?other) < STR(?event)) }
  }
  OPTIONAL { ?object mtg:arrivesUnder ?named }
  BIND (COALESCE(?named, ?owner) AS ?player)
}
