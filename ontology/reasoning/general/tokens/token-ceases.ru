# en: The token {object} is off the battlefield, and ceases to exist.
# fr: Le jeton {object} est hors du champ de bataille et cesse d’exister.
# ja: トークン{object}は戦場以外にあるため、消滅する。
# cites: 704.5d 111.7 111.8
# edition: 2026-08-07
# stage: state-based
# kind: gone
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?piece mtg:currentObject ?object . ?object mtg:inZone ?zone }
INSERT { ?object mtg:lastZone ?zone }
WHERE {
  ?piece a mtg:Token ; mtg:currentObject ?object .
  ?object mtg:inZone ?zone .
  FILTER (?zone != term:battlefield)
}
