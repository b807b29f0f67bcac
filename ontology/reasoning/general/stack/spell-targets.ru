# en: {spell} targets {target}.
# fr: {spell} cible {target}.
# ja: {spell}は{target}を対象とする。
# cites: 601.2c
# edition: 2026-08-07
# stage: trigger
# kind: targeted
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?spell mtg:target ?target }
WHERE {
  ?change a mtg:ZoneChange ; mtg:destination term:stack ; mtg:newObject ?spell ; mtg:causedBy ?event .
  ?event mtg:target ?target .
}
