# en: {target} is phased out, so it is an illegal target for {spell}.
# fr: {target} est hors phase : c’est une cible illégale pour {spell}.
# ja: {target}はフェイズ・アウトしているため、{spell}の対象として不適正である。
# cites: 702.26b 608.2b
# edition: 2026-08-07
# stage: prepare
# kind: illegal-target
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>

INSERT { ?event mtg:illegalTarget ?target }
WHERE {
  ?target mtg:phasedOut ?how .
  ?spell mtg:target ?target .
  ?event mtg:object ?spell ; a mtg:SpellResolution ; mtg:eventStatus mtg:proposed .
}
