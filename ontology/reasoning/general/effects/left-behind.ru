# en: The effect {effect} does not follow {object} out of its zone.
# fr: L’effet {effect} ne suit pas {object} hors de sa zone.
# ja: 効果{effect}は、領域を離れた{object}には引き継がれない。
# cites: 400.7
# edition: 2026-08-07
# stage: links
# kind: effect
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

DELETE { ?effect mtg:affects ?object }
WHERE {
  ?effect mtg:affects ?object .
  ?object mtg:lastZone ?zone .
}
