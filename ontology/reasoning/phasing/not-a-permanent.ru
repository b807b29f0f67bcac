# en: {object} is not on the battlefield ({zone}), so it cannot phase out.
# fr: {object} n’est pas sur le champ de bataille ({zone}), et ne peut donc pas passer hors phase.
# ja: {object}は戦場にない（{zone}）ため、フェイズ・アウトできない。
# cites: 702.26b 110.1
# edition: 2026-08-07
# stage: check
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?event mtg:stopped true }
WHERE {
  ?event a mtg:PhasingOut ; mtg:eventStatus mtg:proposed ; mtg:object ?object .
  ?object mtg:inZone ?zone .
  FILTER (?zone != term:battlefield)
}
