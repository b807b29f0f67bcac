# en: {object} is phased out, so it can neither affect anything nor be affected.
# fr: {object} est hors phase : il ne peut rien affecter, et rien ne peut l’affecter.
# ja: {object}はフェイズ・アウトしているため、何にも影響を与えず、影響も受けない。
# cites: 702.26b 702.26e
# edition: 2026-08-07
# stage: check
# kind: refused
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?event mtg:stopped true }
WHERE {
  ?object mtg:phasedOut ?how .
  { ?event mtg:object ?object } UNION { ?event mtg:damageSource ?object } UNION { ?event mtg:recipient ?object }
  ?event mtg:eventStatus mtg:proposed .
  FILTER NOT EXISTS { ?event a mtg:TriggerResolution }
}
