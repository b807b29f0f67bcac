# en: The copy {object} is where a copy cannot stay ({zone}), and ceases to exist.
# fr: La copie {object} est dans une zone où une copie ne peut pas rester ({zone}) et cesse d’exister.
# ja: コピー{object}は、コピーが留まれない領域（{zone}）にあるため、消滅する。
# cites: 704.5e
# edition: 2026-08-07
# stage: state-based
# kind: gone
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

DELETE { ?piece mtg:currentObject ?object . ?object mtg:inZone ?zone }
INSERT { ?object mtg:lastZone ?zone }
WHERE {
  ?piece a mtg:CardCopy ; mtg:currentObject ?object .
  ?object mtg:inZone ?zone .
  FILTER (?zone != term:stack)
}
