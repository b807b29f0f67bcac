# en: The token {object} has left the battlefield, and can move no further.
# fr: Le jeton {object} a quitté le champ de bataille et ne peut plus se déplacer.
# ja: トークン{object}は戦場を離れたため、これ以上移動できない。
# cites: 111.8
# edition: 2026-08-07
# stage: replace
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?object mtg:goesTo ?destination }
WHERE {
  ?object mtg:goesTo ?destination ; mtg:inZone ?zone ; mtg:representedBy ?piece .
  ?piece a mtg:Token .
  FILTER (?zone != term:battlefield)
}
