# en: {object} does not exist at this point, so nothing can be done with it.
# fr: {object} n’existe pas à ce moment-là : on ne peut rien en faire.
# ja: この時点で{object}は存在しないため、何も行えない。
# cites: 400.7 609.3
# edition: 2026-08-07
# stage: check
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?event mtg:stopped true }
WHERE {
  ?event mtg:eventStatus mtg:proposed ; mtg:object ?object .
  FILTER NOT EXISTS { ?object mtg:inZone ?zone }
  # A trigger outlives its source.
  FILTER NOT EXISTS { ?event a mtg:TriggerResolution }
}
