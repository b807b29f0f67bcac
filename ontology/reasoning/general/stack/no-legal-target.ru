# en: {spell} has no legal target left: it does not resolve, and none of its instructions is followed.
# fr: {spell} n’a plus de cible légale : pas de résolution, et aucune de ses instructions n’est suivie.
# ja: {spell}には適正な対象が残っていないため、解決されず、どの指示も実行されない。
# cites: 608.2b
# edition: 2026-08-07
# stage: check
# kind: not-resolved
PREFIX mtg: <https://w3id.org/mtgkb/ontology#>
PREFIX term: <https://w3id.org/mtgkb/term/>

INSERT { ?event mtg:stopped true . ?spell mtg:goesTo term:graveyard }
WHERE {
  ?event a mtg:SpellResolution ; mtg:eventStatus mtg:proposed ; mtg:object ?spell .
  ?spell mtg:inZone term:stack .
  FILTER EXISTS { ?event mtg:illegalTarget ?illegal }
  FILTER NOT EXISTS {
    ?spell mtg:target ?target .
    FILTER NOT EXISTS { ?event mtg:illegalTarget ?target }
  }
}
